import type { GameEvent } from '@snakekit/core';
import { type CellIndex, cellOf, cueOf, type Game, indexOf } from '@snakekit/core/board';
import type { Paint } from '../themes/theme';
import type { Drawing, Look } from './drawing';
import { clamp, cos, min, PI, sin } from './math';
import { labelSprite } from './defaultArt';

export const BURST_MS = 450;
const FLOAT_MS = 750;
const CHEER_BURSTS = 12;

/** Something that is drawn over the board for a moment, in real time. */
export interface Particles {
  /** By `performance.now()`. */
  start: number;
  duration: number;
  cell: CellIndex;
  /** It stays on the cells whose centres are within this many of its own. */
  reach: number;
  /** `age` goes from 0 to 1. The brush is on its cell. */
  draw(drawing: Drawing, age: number): void;
}

/** Sparks that fly `radius` cells from the centre of a cell. */
const burst = (start: number, cell: CellIndex, radius: number, paint: Paint): Particles => ({
  start,
  duration: BURST_MS,
  cell,
  reach: radius * 1.5,
  draw({ art, brush }, age) {
    const left = 1 - age;
    const count = 4 + 4 * radius;
    const scale = left ** 0.6 * (0.6 + radius / 4);
    const outer = brush.stampOf(art.spark, paint);
    const inner = brush.stampOf(art.spark, 'prize');
    for (let spark = 0; spark < count; spark++) {
      const angle = cell + (spark * 2 * PI) / count;
      const distance = 0.4 + (radius - 0.15) * (1 - left ** 3) * (spark % 2 ? 0.6 : 1);
      (spark % 2 ? inner : outer)(sin(angle) * distance, -cos(angle) * distance, angle, scale);
    }
  },
});

/** The score of a meal, which floats away from it and stays on the board. */
const floatingScore = (start: number, cell: CellIndex, points: number): Particles => ({
  start,
  duration: FLOAT_MS,
  cell,
  // A score of one digit keeps to its column.
  reach: Math.abs(points) < 10 ? 1 : 1.5,
  draw({ brush, tracker: { game } }, age) {
    const text = points > 0 ? `+${points}` : `${points}`;
    const size = min(4 + 10 * text.length, 48);
    const overhang = (size / 24 - 1) / 2;
    const { x, y } = cellOf(game, cell);
    const stamp = brush.stampOf(labelSprite(text, size), '');
    const across = clamp(0, overhang - x, game.width - 1 - overhang - x);
    const rise = 1 - 0.6 * (1 - age) ** 3;
    brush.context.globalAlpha = clamp(4 * (1 - age));
    stamp(across, y ? -rise : rise, 0, clamp(0.5 + 4 * age));
    brush.context.globalAlpha = 1;
  },
});

export function particlesOf(game: Game, event: GameEvent, now: number, look: Look): Particles[] {
  if (event.type === 'crash') return [burst(now, indexOf(game, event.cell), 1, 'prize')];
  if (event.type === 'mode') {
    const paint = cueOf(game, event.name)?.burst;
    return paint && event.cell ? [burst(now, indexOf(game, event.cell), 1, paint)] : [];
  }
  if (event.type !== 'eat') return [];
  const cell = indexOf(game, event.cell);
  // The head gets to the food half a move later.
  const arrival = now + clamp(500 / game.speed, 0, 200);
  return [
    burst(arrival, cell, 1, 'food'),
    ...(event.points && !look.hidesPoints ? [floatingScore(arrival, cell, event.points)] : []),
  ];
}

export const cheerParticles = (game: Game, now: number): Particles[] =>
  Array.from({ length: CHEER_BURSTS }, (_, index) =>
    burst(now + index * 60, Math.floor(Math.random() * game.grid.length), 3, index % 2 ? 'food' : 'body'),
  );

export function drawParticles(drawing: Drawing, effect: Particles, now: number): void {
  if (now <= effect.start) return;
  drawing.brush.goTo(effect.cell);
  effect.draw(drawing, (now - effect.start) / effect.duration);
  drawing.brush.context.resetTransform();
}
