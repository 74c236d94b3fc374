import { BRITTLE, cellAt, type CellIndex, cellOf, PORTAL, SEALED, WALL } from '@snakekit/core/board';
import type { Scene } from '../controller/scene';
import { type Light, lightAround } from './fog';
import { drawItem, drawPortal, type Items, POP_MOVES, pulse, seeItems } from './items';
import { hypot } from './math';
import { drawSegment } from './snake';
import type { Stage } from './stage';
import { createTrack, type Track } from './track';

/** Cells of fewer pixels than this get no pattern on the floor, which could not be seen. */
const PLAIN_BELOW = 5;

const GHOST_FADE = 0.65;

/** Knows what lies on each cell of one game, and which cells have changed. */
export interface Board {
  /** One for each of the game's snakes, once it has been painted. */
  tracks: Track[];
  /** Repaints the cells that changed, or all of them. */
  paint(all: boolean, fog: number): void;
}

export function createBoard(stage: Stage, scene: Scene): Board {
  const { game, dirty } = stage;
  const { ghost } = scene;
  const { width, grid } = game;
  const pairs = new Map([...game.portals.keys()].map((cell, index) => [cell, index >> 1]));
  const tracks: Track[] = [];
  const ghosts: Track[] = [];
  let items: Items, lastItems: Items | undefined;
  let light: Light, lastLight: Light | undefined;
  /** The cells that change between one move and the next. */
  let lively: CellIndex[] = [];
  let seenTick: number;

  const touchLively = (): void => lively.forEach((cell) => dirty.add(cell));

  function chooseNearestFood(track: Track, fog: number): void {
    const head = cellOf(game, cellAt(track.snake, 0));
    let nearest = Infinity;
    track.prey = undefined;
    for (const [cell, item] of items) {
      const { x, y } = cellOf(game, cell);
      const distance = hypot(x - head.x, y - head.y);
      // The eyes must not give away what the fog hides.
      if (distance < nearest && item.tone !== 'danger' && (!fog || light.get(cell))) {
        nearest = distance;
        track.prey = item;
      }
    }
    if (track.prey) lively.push(track.prey.cell);
  }

  /** Done once for all the moves of a frame. */
  function catchUp(all: boolean, fog: number): void {
    touchLively();
    if (seenTick !== game.tick) {
      items = seeItems(stage, (lastItems = items));
      lastLight = light;
    }
    seenTick = game.tick;
    light = lightAround(game, fog);
    lastLight ??= light;
    lively = [...lastLight.keys(), ...light.keys()].filter(
      (cell) => lastLight!.get(cell) !== light.get(cell),
    );
    for (const [list, source] of [
      [tracks, game],
      [ghosts, ghost],
    ] as const) {
      source?.snakes.forEach((snake, index) => {
        const track = (list[index] ??= createTrack(dirty, source, snake));
        track.follow(all);
        lively.push(...track.moving);
      });
    }
    if (stage.smooth) {
      for (const track of tracks) chooseNearestFood(track, fog);
      for (const [cell, { born }] of items) if (game.tick - born < POP_MOVES) lively.push(cell);
    }
  }

  function paintContent(cell: CellIndex, content: number): void {
    const { brush, art, progress } = stage;
    if (content & (WALL | SEALED)) {
      brush.stamp(content & BRITTLE ? art.brittle : content & WALL ? art.wall : art.sealed, 'wall');
    }
    if (content & PORTAL) drawPortal(stage, pairs.get(cell)!);
    const item = items.get(cell);
    // An eaten item stays until the gliding head has got to it.
    const eaten = lastItems?.get(cell);
    if (item) drawItem(stage, item, tracks.some(({ prey }) => prey === item) ? pulse(stage) : 1);
    else if (eaten && tracks.some(({ snake }) => cellAt(snake, 0) === cell))
      drawItem(stage, eaten, 1 - progress ** 3);
  }

  function paintCell(cell: CellIndex, plain: boolean, fog: number): void {
    const { brush, art, progress } = stage;
    const content = grid[cell]!;
    const lit = fog ? (light.get(cell) ?? 0) * progress + (lastLight!.get(cell) ?? 0) * (1 - progress) : 1;
    const ground = plain || ((cell % width) + ((cell / width) | 0)) % 2 ? 'field' : art.checker;
    const floor = plain ? [] : art.floor;
    const holds = (track: Track): number => track.on(cell).length;
    const haunted = ghosts.some(holds);

    brush.goTo(cell);
    brush.cover(ground);
    if (lit && (content || haunted || floor.length || tracks.some(holds))) {
      brush.within(() => {
        if (haunted) {
          for (const track of ghosts)
            for (const index of track.on(cell)) drawSegment(stage, track, cell, index, track.snake.heading);
          // Fading it as a whole keeps its layers from showing through each other.
          brush.cover(ground, GHOST_FADE);
        }
        brush.pose();
        brush.stamp(floor, 'wall');
        paintContent(cell, content);
        for (const track of tracks)
          for (const index of track.on(cell))
            drawSegment(stage, track, cell, index, scene.facing(track.snake));
      });
    }
    if (lit < 1) brush.cover('fog', 1 - lit);
  }

  return {
    tracks,
    paint(all, fog) {
      const { brush } = stage;
      const { canvas } = brush.context;
      const plain = canvas.width < width * PLAIN_BELOW;
      if (all || seenTick !== game.tick) catchUp(all, fog);
      touchLively();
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
