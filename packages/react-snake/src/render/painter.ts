import { cellAt, type CellIndex, cellOf, type Game } from '@snakekit/core/board';
import { way } from './around';
import type { Draw } from './brush';
import { addLitCells, drawLight } from './fog';
import { POP_MOVES, seeItems } from './items';
import { clamp, max, round, sin } from './math';
import { plan } from './plan';
import type { Stage } from './stage';
import { createTrack, type Track } from './track';

/** Cells of fewer pixels than this get no pattern on the floor or the snake, which could not be seen. */
const PLAIN_BELOW = 6;

/** How much larger a food gets on its beat. */
const SWELL = 0.09;

/** Repaints the cells of one game that have changed, or all of them. */
export type Painter = (all: boolean) => void;

export function createPainter(stage: Stage): Painter {
  const { scene, game, dirty, tracks, ghosts } = stage;
  /** The cells that change between one move and the next. */
  const lively = new Set<CellIndex>();
  let drawLively: Draw;
  let drawWanted: Draw | undefined;
  let seenTick: number;
  let firstNewId = Infinity;

  const touch = (cell: CellIndex): unknown => dirty.add(cell);

  function lookAtNearestFood(track: Track): void {
    const head = cellOf(game, cellAt(track.snake, 0));
    track.gaze = undefined;
    if (!stage.smooth) return;
    let nearest: CellIndex | undefined;
    stage.items!.forEach(({ tone, born }, cell) => {
      const { x, y } = cellOf(game, cell);
      const gaze = way(x - head.x, y - head.y);
      // The eyes must not give away what the fog hides.
      if (gaze[0] < (track.gaze?.[0] ?? (stage.fog || Infinity)) && tone !== 'danger') {
        track.gaze = gaze;
        nearest = cell;
      }
      if (game.tick - born < POP_MOVES) lively.add(cell);
    });
    if (nearest !== undefined && !stage.wanted.includes(nearest)) stage.wanted.push(nearest);
  }

  function follow(list: Track[], source: Game | undefined, all: boolean): void {
    source?.snakes.forEach((snake, index) =>
      (list[index] ??= createTrack(dirty, source, snake)).follow(all, lively),
    );
  }

  /** Done once for all the moves of a frame. */
  function catchUp(all: boolean): void {
    const { wanted } = stage;
    lively.forEach(touch);
    lively.clear();
    if (seenTick !== game.tick) seeItems(stage, firstNewId);
    firstNewId = game.nextItemId;
    seenTick = game.tick;
    stage.wanted = [];
    follow(tracks, game, all);
    follow(ghosts, scene.ghost, all);
    tracks.forEach(lookAtNearestFood);
    if (`${wanted}` !== `${stage.wanted}`) {
      wanted.concat(stage.wanted).forEach(touch);
      drawWanted = undefined;
    }
    if (stage.fog) addLitCells(stage, lively);
    drawLively = plan(stage, [...lively]);
  }

  function glide(track: Track): void {
    const { snake, game: own } = track;
    if (!snake.lives) track.glide = 1 - stage.recoil;
    else if (!stage.smooth || !own.tick || snake.blocked) track.glide = 1;
    // A ghost keeps its own time.
    else track.glide = clamp(stage.progress * (own.speed / game.speed) + (game.time - own.time) * own.speed);
  }

  /** A food beats and rests. Says whether its size has changed by half a pixel, which is worth a repaint. */
  function breathe(): boolean {
    const steps = stage.cellPixels * 2;
    const beat = max(0, sin((game.time + stage.progress / game.speed) * 4));
    const pulse = 1 + round(beat * SWELL * steps) / steps;
    return stage.pulse !== (stage.pulse = pulse);
  }

  /** Paints the bare ground at once, and marks the cells that have more on them. */
  function startAfresh(): void {
    const { context, fog } = stage;
    const { canvas } = context;
    const patterned = (stage.cellPixels = canvas.width / game.width) >= PLAIN_BELOW;
    if (!patterned) {
      stage.checker = 'field';
      stage.floor = [];
      if (stage.tube.length) stage.segment = [];
    }
    canvas.style.background = fog ? stage.ink('fog') : '';
    if (fog) return;
    context.fillStyle = stage.ink('field');
    context.fillRect(0, 0, canvas.width, canvas.height);
    for (let cell = 0; cell < game.grid.length; cell++) if (patterned || game.grid[cell]) touch(cell);
  }

  return (all) => {
    if (all) startAfresh();
    if (all || seenTick !== game.tick) catchUp(all);
    tracks.forEach(glide);
    ghosts.forEach(glide);
    const pulses = stage.smooth && breathe();
    if (stage.fog) drawLight(stage);
    else {
      if (dirty.size) {
        if (stage.wanted.some((cell) => dirty.has(cell))) drawWanted = undefined;
        plan(
          stage,
          [...dirty].filter((cell) => !lively.has(cell)),
        )();
      }
      if (pulses) (drawWanted ??= plan(stage, stage.wanted))();
    }
    drawLively();
    if (stage.fog) stage.context.globalCompositeOperation = 'source-over';
    if (dirty.size) dirty.clear();
  };
}
