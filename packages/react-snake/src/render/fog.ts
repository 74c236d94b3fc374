import { cellAt, type CellIndex } from '@snakekit/core/board';
import { around, type Way } from './around';
import { fromHead } from './glide';
import { max } from './math';
import type { Stage } from './stage';
import { isShown, type Track } from './track';

/** A snake whose light may reach a cell before the next move, and the way from its head to that cell. */
type Lamp = [Track, Way];

export type Light = Map<CellIndex, Lamp[]>;

/** A gliding head is up to a cell from its own, and a cell's corner most of one from its centre. */
const SLACK = 2;

/** Adds the cells at the edge of the light, which change as it glides, to `lively`. */
export function lightAround({ game, fog }: Stage, tracks: Track[], lively: CellIndex[]): Light {
  const light: Light = new Map();
  for (const track of fog ? tracks.filter(isShown) : []) {
    around(game, cellAt(track.snake, 0), fog + SLACK, (cell, way) => {
      if (way[0] > fog + SLACK) return;
      light.set(cell, [...(light.get(cell) ?? []), [track, way]]);
      if (way[0] > fog - 1 - SLACK) lively.push(cell);
    });
  }
  return light;
}

/** Makes the cell as opaque as it is lit, and keeps it so under whatever is drawn next. Lights add up. */
export function drawLight(stage: Stage, lamps: Lamp[]): void {
  const { context, fog } = stage;
  stage.pose();
  context.clearRect(-1, -1, 26, 26);
  for (const lamp of lamps) {
    const [, across, down] = fromHead(stage, ...lamp);
    const centre = [12 - 24 * across, 12 - 24 * down] as const;
    const glow = (context.fillStyle = context.createRadialGradient(
      ...centre,
      24 * max(0, fog - 1),
      ...centre,
      24 * fog + 12,
    ));
    glow.addColorStop(0, '#000');
    glow.addColorStop(1, '#0000');
    context.fillRect(-1, -1, 26, 26);
  }
  context.globalCompositeOperation = 'source-atop';
}

/** Fills in what the light left transparent. */
export function drawFog({ context, cover }: Stage): void {
  context.globalCompositeOperation = 'destination-over';
  cover('fog');
}
