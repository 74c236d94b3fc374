import {
  BRITTLE,
  cellAt,
  type CellIndex,
  cellOf,
  type Game,
  PORTAL,
  SEALED,
  WALL,
} from '@snakekit/core/board';
import type { Scene } from '../controller/scene';
import type { Paint } from '../themes/theme';
import { way } from './around';
import { drawFog, drawLight, type Light, lightAround } from './fog';
import { drawItem, drawPortal, type Items, POP_MOVES, seeItems } from './items';
import { round, sin } from './math';
import { seatPaint } from './palette';
import { drawSegment } from './snake';
import type { Stage } from './stage';
import { createTrack, type Track } from './track';

/** Cells of fewer pixels than this get no pattern on the floor or the snake, which could not be seen. */
const PLAIN_BELOW = 6;
/** Cells of fewer pixels than this are one flat colour, as any art would only make them fainter. */
const FLAT_BELOW = 3;

/** Repaints the cells of one game that have changed, or all of them. */
export type Painter = (all: boolean) => void;

/** `tracks` gets one track for each of the game's snakes. */
export function createPainter(stage: Stage, scene: Scene, tracks: Track[]): Painter {
  const { game, dirty } = stage;
  const { width, grid } = game;
  const pairs = new Map([...game.portals.keys()].map((cell, index) => [cell, index >> 1]));
  const ghosts: Track[] = [];
  let items: Items, lastItems: Items | undefined;
  let light: Light = new Map();
  /** The cells that change between one move and the next. */
  let lively: CellIndex[] = [];
  /** The cells of the foods that snakes have their eyes on. */
  let wanted: CellIndex[] = [];
  let seenTick: number;
  let firstNewId = Infinity;
  let cellPixels: number;
  /** The size of the wanted foods. */
  let pulse = 1;

  const touch = (cells: Iterable<CellIndex>): void => {
    for (const cell of cells) dirty.add(cell);
  };

  function lookAtNearestFood(track: Track, index: number): void {
    const head = cellOf(game, cellAt(track.snake, 0));
    track.gaze = undefined;
    for (const [cell, { tone, born }] of stage.smooth ? items : []) {
      const { x, y } = cellOf(game, cell);
      const gaze = way(x - head.x, y - head.y);
      // The eyes must not give away what the fog hides.
      if (gaze[0] < (track.gaze?.[0] ?? (stage.fog || Infinity)) && tone !== 'danger') {
        track.gaze = gaze;
        wanted[index] = cell;
      }
      if (game.tick - born < POP_MOVES) lively.push(cell);
    }
  }

  function follow(list: Track[], source: Game | undefined, all: boolean): void {
    source?.snakes.forEach((snake, index) =>
      (list[index] ??= createTrack(dirty, source, snake)).follow(all, lively),
    );
  }

  /** Done once for all the moves of a frame. */
  function catchUp(all: boolean): void {
    touch(lively);
    touch(light.keys());
    const wantedBefore = wanted;
    if (seenTick !== game.tick) items = seeItems(stage, (lastItems = items), firstNewId);
    firstNewId = game.nextItemId;
    seenTick = game.tick;
    lively = [];
    wanted = [];
    follow(tracks, game, all);
    follow(ghosts, scene.ghost, all);
    if (stage.smooth || all) tracks.forEach(lookAtNearestFood);
    if (`${wanted}` !== `${wantedBefore}`) wanted.concat(wantedBefore).forEach((cell) => dirty.add(cell));
    light = lightAround(stage, tracks, lively);
    touch(light.keys());
  }

  /** A food is repainted only when its size has changed by half a pixel. */
  function breathe(): void {
    const swing = sin((game.time + stage.progress / game.speed) * 7) / 16;
    const next = 1 + round(swing * cellPixels * 2) / cellPixels / 2;
    if (next !== pulse) wanted.forEach((cell) => dirty.add(cell));
    pulse = next;
  }

  function drawSnakes(list: Track[], cell: CellIndex): void {
    for (const track of list) {
      for (const index of track.on(cell)) {
        drawSegment(
          stage,
          track,
          cell,
          index,
          list === tracks ? scene.facing(track.snake) : track.snake.heading,
        );
      }
    }
  }

  function holderOf(list: Track[], cell: CellIndex): Track | undefined {
    for (const track of list) if (track.on(cell).length) return track;
  }

  function flatPaint(cell: CellIndex): Paint {
    const holder = holderOf(tracks, cell);
    const item = items.get(cell);
    if (holder) return seatPaint(holder.snake.seat);
    if (item) return item.tone ?? 'food';
    return grid[cell] || holderOf(ghosts, cell) ? 'wall' : 'field';
  }

  function paintCell(cell: CellIndex): void {
    const { progress, stamp, cover } = stage;
    const content = grid[cell]!;
    const lit = light.get(cell);
    stage.goTo(cell);
    if (stage.fog && !lit) return cover('fog');
    if (cellPixels < FLAT_BELOW) return cover(flatPaint(cell));

    const ground = ((cell % width) + ((cell / width) | 0)) % 2 ? 'field' : stage.checker;
    const haunted = holderOf(ghosts, cell);
    if (!(content || lit || haunted || stage.floor.length || holderOf(tracks, cell))) return cover(ground);

    const item = items.get(cell);
    const eaten = lastItems?.get(cell);
    stage.clip();
    if (lit) drawLight(stage, lit);
    cover(ground);
    if (haunted) {
      drawSnakes(ghosts, cell);
      // Fading a ghost as a whole keeps its layers from showing through each other.
      cover(`color-mix(in srgb,${ground} 65%,#0000)`);
    }
    stamp(stage.floor, 'wall');
    if (content & (WALL | SEALED))
      stamp(content & BRITTLE ? stage.brittle : content & WALL ? stage.wall : stage.sealed, 'wall');
    if (content & PORTAL) drawPortal(stage, pairs.get(cell)!);
    if (item) drawItem(stage, item, wanted.includes(cell) ? pulse : 1);
    // An eaten item stays until the gliding head has got to it.
    else if (eaten && tracks.some(({ snake }) => cellAt(snake, 0) === cell))
      drawItem(stage, eaten, 1 - progress ** 3);
    drawSnakes(tracks, cell);
    if (lit) drawFog(stage);
    stage.context.restore();
  }

  /** Paints the bare ground at once, and marks the cells that have more on them. */
  function startAfresh(): void {
    const { context, fog } = stage;
    const { canvas } = context;
    cellPixels = canvas.width / width;
    if (cellPixels < PLAIN_BELOW) {
      stage.checker = 'field';
      stage.floor = [];
      if (stage.tube.length) stage.segment = [];
    }
    context.fillStyle = stage.ink(fog ? 'fog' : 'field');
    context.fillRect(0, 0, canvas.width, canvas.height);
    const cells = fog ? 0 : grid.length;
    const patterned = cellPixels >= PLAIN_BELOW;
    for (let cell = 0; cell < cells; cell++) if (patterned || grid[cell]) dirty.add(cell);
  }

  return (all) => {
    if (all) startAfresh();
    if (all || seenTick !== game.tick) catchUp(all);
    for (const cell of lively) dirty.add(cell);
    if (stage.smooth) breathe();
    dirty.forEach(paintCell);
    dirty.clear();
  };
}
