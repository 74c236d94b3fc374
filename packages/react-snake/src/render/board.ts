import { BRITTLE, cellAt, type CellIndex, PORTAL, SEALED, WALL } from '@snakekit/core/board';
import type { Scene } from '../controller/scene';
import { changes, lightAround } from './fog';
import { drawItem, drawLetter, drawPortal, POP_MOVES, pulse, seeItems } from './items';
import { hypot } from './math';
import { drawSegment } from './snake';
import type { Stage } from './stage';
import { createTrack, type Track } from './track';

/** Cells of fewer pixels than this get no pattern on the floor, which could not be seen. */
const PLAIN_BELOW = 5;

const GHOST_FADE = 0.65;

/** Knows what lies on each cell of one game, and which cells have changed. */
export interface Board {
  /** Takes in the game's last move. */
  follow(): void;
  /** Repaints the cells that changed, or all of them. */
  paint(all: boolean, fog: number): void;
}

export function createBoard(stage: Stage, scene: Scene): Board {
  const { game, dirty } = stage;
  const { width, grid } = game;
  const pairs = new Map([...game.portals.keys()].map((cell, index) => [cell, index >> 1]));
  const { ghost } = scene;
  const ghosts = ghost?.snakes.map((snake) => createTrack(stage, ghost, snake)) ?? [];
  const tracks: Track[] = [];
  let items = seeItems(stage);
  let lastItems = items;
  let light = lightAround(stage, 0);
  let lastLight = light;
  /** Cells other than the snakes' that change between moves. */
  let lively: CellIndex[] = [];
  let seenTick = -1;

  function trackNewSnakes(): void {
    game.snakes.forEach((snake, index) => (tracks[index] ??= createTrack(stage, game, snake)));
  }

  function touchLively(): void {
    for (const cell of lively) dirty.add(cell);
  }

  /** Done once for all the moves of a frame. */
  function see(fog: number): void {
    touchLively();
    if (seenTick !== game.tick) {
      items = seeItems(stage, (lastItems = items));
      lastLight = light;
    }
    light = lightAround(stage, fog);
    if (seenTick < 0) lastLight = light;
    seenTick = game.tick;
    lively = fog ? changes(lastLight, light) : [];
    if (!stage.smooth) return;
    for (const track of tracks) {
      const head = cellAt(track.snake, 0);
      let nearest = Infinity;
      track.prey = undefined;
      for (const item of items.values()) {
        const { cell } = item;
        const distance = hypot((cell % width) - (head % width), ((cell / width) | 0) - ((head / width) | 0));
        // The eyes must not give away what the fog hides.
        if (distance < nearest && item.tone !== 'danger' && (!fog || light.get(cell)))
          [nearest, track.prey] = [distance, item];
        if (game.tick - item.born < POP_MOVES) lively.push(cell);
      }
      if (track.prey) lively.push(track.prey.cell);
    }
  }

  function paintCell(cell: CellIndex, plain: boolean, fog: number): void {
    const { brush, art, progress } = stage;
    const content = grid[cell]!;
    const lit = fog ? (light.get(cell) ?? 0) * progress + (lastLight.get(cell) ?? 0) * (1 - progress) : 1;
    const ground = plain || ((cell % width) + ((cell / width) | 0)) % 2 ? 'field' : art.checker;
    const drawSnakes = (list: Track[]): void => {
      for (const track of list) {
        const facing = list === tracks ? scene.facing(track.snake) : track.snake.heading;
        for (const index of track.on(cell)) drawSegment(stage, track, cell, index, facing);
      }
    };
    const holds = (track: Track): number => track.on(cell).length;
    const haunted = ghosts.some(holds);

    brush.goTo(cell);
    brush.cover(lit ? ground : 'fog');
    if (lit && (content || haunted || tracks.some(holds) || (!plain && art.floor.length))) {
      brush.within(() => {
        if (haunted) {
          // Fading it as a whole keeps its layers from showing through each other.
          drawSnakes(ghosts);
          brush.cover(ground, GHOST_FADE);
        }
        brush.pose();
        if (!plain) brush.stamp(art.floor, 'wall');
        if (content & (WALL | SEALED))
          brush.stamp(content & BRITTLE ? art.brittle : content & WALL ? art.wall : art.sealed, 'wall');
        if (content & PORTAL) {
          const pair = pairs.get(cell)!;
          drawPortal(stage, pair);
          drawLetter(stage, pair, art.pairs[pair % art.pairs.length]!);
        }
        const item = items.get(cell);
        // An eaten item stays until the gliding head has got to it.
        const eaten =
          tracks.some(({ ate, snake }) => ate === game.tick && cellAt(snake, 0) === cell) &&
          lastItems.get(cell);
        if (item) drawItem(stage, item, tracks.some(({ prey }) => prey === item) ? pulse(stage) : 1);
        else if (eaten && progress < 1) drawItem(stage, eaten, 1 - progress ** 2);
        drawSnakes(tracks);
      });
    }
    if (lit && lit < 1) brush.cover('fog', 1 - lit);
  }

  trackNewSnakes();
  return {
    follow() {
      for (const track of [...ghosts, ...tracks]) track.follow();
      trackNewSnakes();
      for (const event of game.events)
        if (event.type === 'wall') dirty.add(event.cell.y * width + event.cell.x);
    },
    paint(all, fog) {
      const { brush } = stage;
      const { canvas } = brush.context;
      const plain = canvas.width < width * PLAIN_BELOW;
      if (all || seenTick !== game.tick) see(fog);
      touchLively();
      for (const track of [...ghosts, ...tracks]) track.touch(all);
      if (all) {
        brush.dip(fog ? 'fog' : 'field');
        brush.context.fillRect(0, 0, canvas.width, canvas.height);
        grid.forEach((content, cell) => (fog ? light.get(cell) : content || !plain) && dirty.add(cell));
      }
      for (const cell of dirty) paintCell(cell, plain, fog);
      dirty.clear();
    },
  };
}
