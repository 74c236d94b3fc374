import { cellAt, type CellIndex, type Game } from '@snakekit/core/board';
import { addAround } from './around';
import type { Draw } from './brush';
import { lookAtNearestFood } from './face';
import { drawInLight, LIGHT_SLACK } from './fog';
import { POP_MOVES, seeItems } from './items';
import { clamp, max, round, sin } from './math';
import { plan } from './plan';
import type { Stage } from './stage';
import { createTrack, isShown, type Track } from './track';

/** Cells of fewer pixels than this get no pattern on the floor or the snake, which could not be seen. */
const PLAIN_BELOW = 6;

/** How much larger an item gets on its beat. Any more, and the apple would outgrow its cell. */
const SWELL = 0.06;
/** More foods than this lie still: they would only distract, and cost a frame more with each. */
const MOST_BEATING = 4;

/** Repaints the cells of one game that have changed, or all of them. */
export type Painter = (all: boolean) => void;

export function createPainter(stage: Stage): Painter {
  const { scene, game, smooth, fog, dirty, tracks, ghosts } = stage;
  const beats = smooth && game.rules.foodCount <= MOST_BEATING;
  /** The cells that change between one move and the next. */
  const lively = new Set<CellIndex>();
  let drawLively: Draw;
  let itemCells: CellIndex[] = [];
  let drawItems: Draw | undefined;
  let seenTick: number;
  let firstNewId = Infinity;

  function follow(list: Track[], source: Game | undefined, all: boolean): void {
    source?.snakes.forEach((snake, index) =>
      (list[index] ??= createTrack(dirty, source, snake)).follow(all, lively),
    );
  }

  /** Done once for all the moves of a frame. */
  function catchUp(all: boolean): void {
    lively.forEach((cell) => dirty.add(cell));
    lively.clear();
    if (seenTick !== game.tick) seeItems(stage, firstNewId);
    firstNewId = game.nextItemId;
    seenTick = game.tick;
    stage.items!.forEach(({ born }, cell) => smooth && game.tick - born < POP_MOVES && lively.add(cell));
    follow(tracks, game, all);
    follow(ghosts, scene.ghost, all);
    for (const track of tracks) {
      lookAtNearestFood(stage, track);
      if (fog && isShown(track)) addAround(lively, game, cellAt(track.snake, 0), fog + LIGHT_SLACK);
    }
    drawLively = plan(stage, [...lively]);
  }

  function glide(track: Track): void {
    const { snake, game: own } = track;
    if (!snake.lives) track.glide = 1 - stage.recoil;
    else if (!smooth || !own.tick || snake.blocked) track.glide = 1;
    // A ghost keeps its own time.
    else track.glide = clamp(stage.progress * (own.speed / game.speed) + (game.time - own.time) * own.speed);
  }

  /** Items beat and rest. It goes in steps of half a pixel, as less is not worth a repaint. */
  function itemSize(): number {
    const steps = stage.cellPixels * 2;
    const swing = max(0, sin((game.time + stage.progress / game.speed) * 4));
    return 1 + round(swing * SWELL * steps) / steps;
  }

  /** Paints the bare ground at once, and marks the cells that have more on them. */
  function startAfresh(): void {
    const { context } = stage;
    const { canvas } = context;
    const patterned = (stage.cellPixels = canvas.width / game.width) >= PLAIN_BELOW;
    if (!patterned) {
      stage.checker = 'field';
      stage.floor = [];
      if (stage.tube.length) stage.segment = [];
    }
    canvas.style.background = fog ? stage.ink('fog') : '';
    // In fog, every frame paints all that can be seen.
    if (fog) return;
    context.fillStyle = stage.ink('field');
    context.fillRect(0, 0, canvas.width, canvas.height);
    for (let cell = 0; cell < game.grid.length; cell++) if (patterned || game.grid[cell]) dirty.add(cell);
  }

  function repaintDirty(): void {
    // A plan holds only while its cells stay as they are.
    if (beats && [...itemCells, ...stage.items!.keys()].some((cell) => dirty.has(cell))) {
      itemCells = [...stage.items!.keys()];
      drawItems = undefined;
    }
    plan(
      stage,
      [...dirty].filter((cell) => !lively.has(cell)),
    )();
  }

  return (all) => {
    if (all) startAfresh();
    if (all || seenTick !== game.tick) catchUp(all);
    tracks.forEach(glide);
    ghosts.forEach(glide);
    const sizeBefore = stage.itemSize;
    stage.itemSize = beats ? itemSize() : 1;
    if (fog) drawInLight(stage, drawLively);
    else {
      if (dirty.size) repaintDirty();
      if (stage.itemSize !== sizeBefore) (drawItems ??= plan(stage, itemCells))();
      drawLively();
    }
    if (dirty.size) dirty.clear();
  };
}
