import type { CellIndex } from '@snakekit/core/board';
import type { GameArt } from './art';
import type { Brush, Draw } from './canvas/brush';
import { prepareCells } from './cells';
import { type Drawing, type FrameState, type Look, secondsIn } from './drawing';
import { lookAtNearestFood } from './snake/face';
import { addEndCells, type DrawnSnake } from './snake/drawnSnake';
import { addLitCells, drawInLight } from './canvas/fog';
import { paintGround } from './canvas/ground';
import { clamp, max, round, sin } from './math';
import type { Particles } from './particles';
import { addCellsInRadius } from './radius';
import { addMovingThings } from './things/animation';
import { placeLabels } from './things/labels';
import { catchUp, type Tracker } from './tracker';
import { artAtSize } from './defaultArt';

/** How much larger an item gets on its beat. Any more, and the apple would outgrow its cell. */
const SWELL = 0.06;
/** More foods than this lie still: they would only distract, and cost a frame more with each. */
const MOST_BEATING = 4;

/** Paints the bare ground at once, and marks the cells that have more on them. */
export function startDrawing(
  look: Look,
  fullArt: GameArt,
  brush: Brush,
  tracker: Tracker,
  frame: FrameState,
): Drawing {
  const { game, dirty } = tracker;
  const art = artAtSize(fullArt, brush);
  const ground = paintGround(brush, art, game, look.fog > 0);
  // In fog, every frame paints all that can be seen.
  if (!look.fog) {
    const hasFloor = art.floor.length > 0;
    for (let cell = 0; cell < game.grid.length; cell++) if (hasFloor || game.grid[cell]) dirty.add(cell);
    for (const cell of game.tiles.keys()) dirty.add(cell);
    for (const drawn of [...tracker.snakes, ...tracker.ghosts])
      for (const cell of drawn.cells()) dirty.add(cell);
  }
  return { look, art, brush, tracker, frame, ground, skins: [], pieces: {}, labels: [] };
}

function glideOf({ snake, game: own }: DrawnSnake, { look, tracker: { game }, frame }: Drawing): number {
  if (!snake.lives) return 1 - frame.recoil;
  if (!look.smooth || !own.tick || snake.blocked) return 1;
  // A ghost keeps its own time.
  return clamp(frame.progress * (own.speed / game.speed) + (game.time - own.time) * own.speed);
}

/** Items beat and rest. It goes in steps of half a pixel, as less is not worth a repaint. */
function beatSize(drawing: Drawing): number {
  const steps = drawing.brush.cellPixels * 2;
  const swing = max(0, sin(secondsIn(drawing) * 4));
  return 1 + round(swing * SWELL * steps) / steps;
}

/** Returns a function that repaints the cells that have changed, and those that particles are about to be drawn on. */
export function createPainter(drawing: Drawing): (particles: Particles[]) => void {
  const { tracker, frame } = drawing;
  const { smooth, fog } = drawing.look;
  const { game, dirty, snakes, ghosts } = tracker;
  /** The cells that change between one move and the next, so every frame paints them. */
  const animated = new Set<CellIndex>();
  let drawAnimated: Draw;
  let drawItems: Draw | undefined;
  let preparedFor: Particles[] | undefined;
  let isGroundBare = true;

  /** Done once for all the moves of a frame. */
  function prepareAnimated(particles: Particles[]): Draw {
    for (const cell of animated) dirty.add(cell);
    animated.clear();
    catchUp(tracker);
    drawItems = undefined;
    if (smooth) addMovingThings(animated, tracker);
    if (tracker.labelled.length || drawing.labels.length) placeLabels(drawing);
    for (const ghost of ghosts) addEndCells(animated, ghost, smooth);
    for (const drawn of snakes) {
      addEndCells(animated, drawn, smooth);
      lookAtNearestFood(drawing, drawn);
    }
    for (const { cell, reach } of particles) addCellsInRadius(animated, game, cell, reach);
    if (fog) addLitCells(animated, drawing);
    return prepareCells(drawing, [...animated]);
  }

  function glide(drawn: DrawnSnake): void {
    drawn.glide = glideOf(drawn, drawing);
  }

  return (particles) => {
    if (particles !== preparedFor || tracker.tick !== game.tick) drawAnimated = prepareAnimated(particles);
    preparedFor = particles;
    snakes.forEach(glide);
    ghosts.forEach(glide);
    const sizeBefore = frame.itemSize;
    frame.itemSize = smooth && tracker.mostFoods <= MOST_BEATING ? beatSize(drawing) : 1;
    if (fog) {
      drawInLight(drawing, drawAnimated);
      for (const { place } of drawing.labels) place?.drawBubble();
    } else {
      if (dirty.size)
        prepareCells(
          drawing,
          [...dirty].filter((cell) => !animated.has(cell)),
          isGroundBare,
        )();
      if (frame.itemSize !== sizeBefore) (drawItems ??= prepareCells(drawing, [...tracker.items.keys()]))();
      drawAnimated();
    }
    if (dirty.size) dirty.clear();
    isGroundBare = false;
  };
}
