import { type CellIndex, indexOf } from '@snakekit/core/board';
import type { Scene } from '../runtime/scene';
import { all } from '../page/events';
import type { Paint, Theme } from '../themes/theme';
import { addAround } from './around';
import { DEFAULT_ART } from './art';
import { createBrush } from './brush';
import { BURST_MS, BURST_REACH, drawBurst } from './bursts';
import { clamp, max, PI, sin } from './math';
import { createPainter, type Painter } from './painter';
import type { Stage } from './stage';
import { watchSurface } from './surface';

export interface Look {
  theme: Theme;
  /** Glides and shows effects. Otherwise the snake goes from cell to cell. */
  smooth: boolean;
  /** Only cells within this many of a head are lit. 0 lights the whole board. */
  fog: number;
}

const CHEER_BURSTS = 12;
const MAX_BURSTS = 16;

/**
 * Keeps a canvas showing a scene, sharp at whatever size CSS gives it, until the returned function is called.
 * `kept` starts empty. Pass the same object with the next look, and running effects go on.
 */
export function attachRenderer(
  canvas: HTMLCanvasElement,
  scene: Scene,
  look: Look,
  kept: Partial<Stage>,
): (() => void) | undefined {
  // A host's tests lack one of these even when they stub the other, and complain when asked for a context.
  const context = globalThis.Path2D && globalThis.ResizeObserver && canvas.getContext('2d');
  if (!context) return;

  // `reset` fills in the game, and the first `draw` the brush and the art.
  const stage = Object.assign(kept, look) as Stage;
  let paint: Painter;
  let stale = true;
  let pending = false;
  let frame = 0;

  /** Paints with the bursts on top, and asks for frames until the last has faded. A crash has one too. */
  function paintWithEffects(): void {
    const now = performance.now();
    stage.recoil = 0.3 * sin(PI * clamp((now - stage.crashedAt) / BURST_MS) ** 0.5);
    for (const [, cell, radius] of stage.bursts)
      addAround(stage.dirty, stage.game, cell, radius * BURST_REACH);
    stage.bursts = stage.bursts.filter(([start]) => now < start + BURST_MS);
    paint(stale);
    for (const burst of stage.bursts) drawBurst(stage, burst, now);
    cancelAnimationFrame(frame);
    if (stage.bursts.length) frame = requestAnimationFrame(draw);
  }

  function draw(): void {
    pending = false;
    if (stale)
      Object.assign(stage, DEFAULT_ART, look.theme.art, createBrush(context!, stage.game), {
        pieces: new Map(),
      });
    // A head that has arrived stays there when a paused clock starts again.
    stage.progress = stage.smooth ? max(stage.progress, scene.progress) : 1;
    if (stage.bursts.length) paintWithEffects();
    else paint(stale);
    stale = false;
  }

  /** A microtask runs after all the moves of a frame, and still within it. */
  function schedule(): void {
    if (!pending) queueMicrotask(() => pending && draw());
    pending = true;
  }

  function restyle(): void {
    stale = true;
    schedule();
  }

  function reset(): void {
    Object.assign(stage, {
      scene,
      game: scene.game,
      portalPairs: new Map([...scene.game.portals.keys()].map((cell, index) => [cell, index >> 1])),
      tracks: [],
      ghosts: [],
      items: undefined,
      dirty: new Set(),
      bursts: [],
      crashedAt: -BURST_MS,
      progress: 0,
      recoil: 0,
    } satisfies Partial<Stage>);
    paint = createPainter(stage);
    stale = true;
  }

  function addBurst(delay: number, cell: CellIndex, radius: number, color: Paint): void {
    stage.bursts = [...stage.bursts.slice(-MAX_BURSTS), [performance.now() + delay, cell, radius, color]];
  }

  function move(): void {
    const { game, tracks, dirty } = stage;
    stage.progress = 0;
    for (const event of game.events) {
      if (event.type === 'wall') dirty.add(indexOf(game, event.cell));
      if (!stage.smooth) continue;
      if (event.type === 'eat') {
        if (tracks[event.snake]) tracks[event.snake]!.ate = game.tick;
        // The head gets to the food half a move later.
        addBurst(clamp(500 / game.speed, 0, 200), indexOf(game, event.cell), 1, 'food');
      }
      if (event.type === 'crash') {
        stage.crashedAt = performance.now();
        addBurst(0, indexOf(game, event.cell), 1, 'prize');
        canvas.animate({ translate: ['0', '-4px 2px', '3px -2px', '-2px 1px', '0'] }, 250);
      }
    }
  }

  function cheer(): void {
    for (let count = 0; count < CHEER_BURSTS && stage.smooth; count++) {
      addBurst(count * 60, (Math.random() * stage.game.grid.length) | 0, 3, count % 2 ? 'food' : 'body');
    }
  }

  // The first picture waits for the canvas's size to be reported, which is still before it is shown.
  if (stage.game === scene.game) paint = createPainter(stage);
  else reset();
  return all(
    watchSurface(canvas, restyle),
    scene.listen((signal) => {
      if (signal === 'reset') reset();
      if (signal === 'move') move();
      if (signal === 'cheer') cheer();
      if (signal === 'frame') draw();
      else schedule();
    }),
    () => {
      pending = false;
      cancelAnimationFrame(frame);
    },
  );
}
