import { indexOf } from '@snakekit/core/board';
import type { Scene } from '../controller/scene';
import type { Theme } from '../themes/theme';
import { DEFAULT_ART } from './art';
import { type Board, createBoard } from './board';
import { createBrush } from './brush';
import { type Burst, BURST_MS, drawBurst, touchBurst } from './bursts';
import { clamp, max, PI, sin } from './math';
import type { Stage } from './stage';
import { watchSurface } from './surface';

export interface Look {
  theme: Theme;
  /** Glides and shows effects. Otherwise the snake goes from cell to cell. */
  smooth: boolean;
  /** Only cells within this many of a head are lit. 0 lights the whole board. */
  fog: number;
}

export interface Renderer {
  setLook(look: Look): void;
  /** Leaves no frame, observer or listener behind. */
  stop(): void;
}

const CHEER_BURSTS = 12;
const MAX_BURSTS = 16;

/** Keeps a canvas showing a scene, sharp at whatever size CSS gives it. */
export function createRenderer(canvas: HTMLCanvasElement, scene: Scene, look: Look): Renderer {
  // Test environments have no ResizeObserver, and complain when asked for a context.
  const context = typeof ResizeObserver !== 'undefined' && canvas.getContext('2d');
  if (!context) return { setLook() {}, stop() {} };

  const stage = { dirty: new Set() } as Stage;
  let board: Board;
  let bursts: Burst[];
  let crashedAt: number;
  let stale: boolean;
  let pending = false;
  let frame = 0;

  function draw(): void {
    if (!pending) return;
    pending = false;
    cancelAnimationFrame(frame);
    if (stale) {
      const brush = createBrush(context as CanvasRenderingContext2D, stage.game);
      if (!brush) return;
      stage.brush = brush;
    }
    const now = performance.now();
    // A head that has arrived stays there when a paused clock starts again.
    stage.progress = stage.smooth ? max(stage.progress, scene.progress) : 1;
    stage.recoil = 0.3 * sin(PI * clamp((now - crashedAt) / BURST_MS) ** 0.5);
    for (const burst of bursts) if (burst.start <= now) touchBurst(stage, burst);
    bursts = bursts.filter(({ start }) => now < start + BURST_MS);
    board.paint(stale, look.fog);
    stale = false;
    for (const burst of bursts) drawBurst(stage, burst, now);
    if (bursts.length) frame = requestAnimationFrame(schedule);
  }

  /** A microtask runs after all the moves of a frame, and still within it. */
  function schedule(): void {
    if (!pending) queueMicrotask(draw);
    pending = true;
  }

  function refresh(): void {
    stage.art = { ...DEFAULT_ART, ...look.theme.art };
    stage.smooth = look.smooth && !look.theme.stepped;
    stale = true;
    schedule();
  }

  function reset(): void {
    stage.game = scene.game;
    stage.dirty.clear();
    stage.progress = 0;
    bursts = [];
    crashedAt = -Infinity;
    board = createBoard(stage, scene);
    refresh();
  }

  function addBurst(cell: number, delay: number, radius: number, paint: string): void {
    if (stage.smooth)
      bursts = [...bursts.slice(-MAX_BURSTS), { cell, start: performance.now() + delay, radius, paint }];
  }

  function move(): void {
    const { game } = stage;
    stage.progress = 0;
    for (const event of game.events) {
      if (event.type === 'wall') stage.dirty.add(indexOf(game, event.cell));
      if (event.type === 'eat' && board.tracks[event.snake]) board.tracks[event.snake]!.ate = game.tick;
      if (event.type === 'eat')
        addBurst(indexOf(game, event.cell), clamp(500 / game.speed, 0, 200), 1, 'food');
      if (event.type === 'crash' && stage.smooth) {
        crashedAt = performance.now();
        addBurst(indexOf(game, event.cell), 0, 1, 'prize');
        canvas.animate({ translate: ['0', '-4px 2px', '3px -2px', '-2px 1px', '0'] }, 250);
      }
    }
  }

  function cheer(): void {
    for (let count = 0; count < CHEER_BURSTS; count++) {
      addBurst((Math.random() * stage.game.grid.length) | 0, count * 60, 3, count % 2 ? 'food' : 'body');
    }
  }

  reset();
  const unwatch = watchSurface(canvas, refresh);
  const unlisten = scene.listen((signal) => {
    if (signal === 'reset') reset();
    if (signal === 'move') move();
    if (signal === 'cheer') cheer();
    schedule();
  });

  return {
    setLook(next) {
      look = next;
      refresh();
    },
    stop() {
      pending = false;
      cancelAnimationFrame(frame);
      unwatch();
      unlisten();
    },
  };
}
