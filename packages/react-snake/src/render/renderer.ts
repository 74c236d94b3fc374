import { all } from '../page/events';
import type { Scene, Signal } from '../runtime/scene';
import { type GameArt, loadArt } from './art';
import { type Brush, createBrush } from './canvas/brush';
import { type Drawing, type Look, restingFrame } from './drawing';
import { BURST_MS, cheerParticles, drawParticles, type Particles, particlesOf } from './particles';
import { clamp, max, PI, sin } from './math';
import { createPainter, startDrawing } from './painter';
import { readPalette } from './canvas/palette';
import type { Pictures } from './canvas/pictures';
import { createTracker, trackEvents } from './tracker';
import { fitCanvas, watchSurface } from './canvas/surface';

export type { Look };

export interface Renderer {
  /** Running particles go on. */
  setLook(look: Look): void;
  stop(): void;
}

const MOST_PARTICLES = 16;
/** Among more foods than this, nearly every move is a meal, and sparks for each would bury the board. */
const CROWD_OF_FOODS = 30;
const SHAKE = { translate: ['0', '-4px 2px', '3px -2px', '-2px 1px', '0'] };

/** Keeps a canvas showing a scene, sharp at whatever size CSS gives it. `onError` hears of art that fails. */
export function createRenderer(
  canvas: HTMLCanvasElement,
  scene: Scene,
  look: Look,
  onError: (error: Error) => void,
): Renderer | undefined {
  // A host's tests lack one of these even when they stub the other, and complain when asked for a context.
  const context = globalThis.Path2D && globalThis.ResizeObserver && canvas.getContext('2d');
  if (!context) return;

  const pictures: Pictures = new Map();
  const reported = new Set<string>();
  const frame = restingFrame();
  let tracker = createTracker(scene);
  let artFor: (brush: Brush) => GameArt;
  let particles: Particles[] = [];
  let crashedAt = -BURST_MS;
  /** Each is dropped when it is out of date, and the next `draw` makes it anew. */
  let brush: Brush | undefined;
  let drawing: Drawing | undefined;
  let paint: (particles: Particles[]) => void;
  /** The first picture waits for the canvas's size to be reported, which is still before it is shown. */
  let measured = false;
  let stopped = false;
  let scheduled = false;
  let particleFrame = 0;

  /** Each error once, and never within a move, as the host may answer with a new game. */
  function report(error: Error): void {
    if (!reported.has(error.message)) queueMicrotask(() => stopped || onError(error));
    reported.add(error.message);
  }

  function newBrush(): Brush {
    const density = fitCanvas(canvas, tracker.game);
    const font = getComputedStyle(canvas).fontFamily;
    return createBrush(context!, tracker.game, { ink: readPalette(canvas), font, pictures, density });
  }

  /** Paints with the particles on top, and asks for frames until the last has faded. A crash has one too. */
  function paintWithParticles(drawing: Drawing): void {
    const now = performance.now();
    frame.recoil = 0.3 * sin(PI * clamp((now - crashedAt) / BURST_MS) ** 0.5);
    const alive = particles.filter(({ start, duration }) => now < start + duration);
    if (alive.length < particles.length) particles = alive;
    paint(particles);
    for (const effect of particles) drawParticles(drawing, effect, now);
    cancelAnimationFrame(particleFrame);
    if (particles.length) particleFrame = requestAnimationFrame(draw);
  }

  function draw(): void {
    scheduled = false;
    if (!measured || stopped) return;
    if (!drawing) {
      brush ??= newBrush();
      drawing = startDrawing(look, artFor(brush), brush, tracker, frame);
      paint = createPainter(drawing);
    }
    // A head that has arrived stays there when a paused clock starts again.
    frame.progress = look.smooth ? max(frame.progress, scene.progress) : 1;
    if (particles.length) paintWithParticles(drawing);
    else paint(particles);
  }

  /** A microtask runs after all the moves of a frame, and still within it. */
  function schedule(): void {
    if (!scheduled) queueMicrotask(() => scheduled && draw());
    scheduled = true;
  }

  function restyle(): void {
    brush = drawing = undefined;
    schedule();
  }

  function gatherArt(): void {
    artFor = loadArt(look.theme, scene.game, pictures, restyle, report);
  }

  function addParticles(added: Particles[]): void {
    if (look.smooth && added.length) particles = [...particles, ...added].slice(-MOST_PARTICLES);
  }

  function reset(): void {
    const { width, height, rules } = tracker.game;
    if (scene.game.width !== width || scene.game.height !== height) brush = undefined;
    if (scene.game.rules !== rules) gatherArt();
    drawing = undefined;
    tracker = createTracker(scene);
    particles = [];
    crashedAt = -BURST_MS;
    frame.progress = frame.recoil = 0;
  }

  function move(): void {
    const { game, snakes } = tracker;
    frame.progress = 0;
    trackEvents(tracker);
    if (!look.smooth) return;
    for (const event of game.events) {
      if (event.type === 'eat' && tracker.mostFoods > CROWD_OF_FOODS) continue;
      addParticles(particlesOf(game, event, performance.now(), look));
      if (event.type === 'eat' && snakes[event.snake]) snakes[event.snake]!.ate = game.tick;
      if (event.type === 'crash') {
        crashedAt = performance.now();
        canvas.animate(SHAKE, 250);
      }
    }
  }

  function onSignal(signal: Signal): void {
    if (signal === 'reset') reset();
    if (signal === 'move') move();
    if (signal === 'cheer') addParticles(cheerParticles(tracker.game, performance.now()));
    if (signal === 'frame') draw();
    else schedule();
  }

  function onSurfaceChange(): void {
    measured = true;
    restyle();
  }

  frame.progress = scene.progress;
  gatherArt();
  return {
    setLook(next) {
      look = next;
      gatherArt();
      restyle();
    },
    stop: all(watchSurface(canvas, onSurfaceChange), scene.listen(onSignal), () => {
      stopped = true;
      cancelAnimationFrame(particleFrame);
    }),
  };
}
