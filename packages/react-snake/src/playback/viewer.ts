import { advance, type Game, type Turn } from '@snakekit/core';
import { canTurn, headingOf, type Snake } from '@snakekit/core/board';
import type { Replay } from '@snakekit/core/replay';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { browserClock } from '../page/clock';
import type { Cancel } from '../runtime/time/clock';
import { createLiveScene } from '../runtime/liveScene';
import { asError } from '../runtime/callbacks';
import type { Scene, Signal } from '../runtime/scene';
import { type Seating, seatingOf } from '../speech/seats';
import { createTimeline } from './timeline';

interface ViewerState {
  /** Every move can be reached. */
  ready: boolean;
  error: Error | undefined;
  /** Moves made on the board that is shown. */
  tick: number;
  /** The move that a seek is still working its way to. */
  sought: number | undefined;
  /** What the person last asked for. Until then, the `autoPlay` prop decides. */
  wantsPlay: boolean | undefined;
  /** A multiple of the recorded speed. */
  rate: number;
}

/** One replay being watched. It has no clock of its own. */
export interface Viewer {
  readonly store: StoreApi<ViewerState>;
  readonly scene: Scene;
  readonly moves: number;
  readonly turnBased: boolean;
  readonly seating: Seating;
  /** Gets ready in slices, so that the page stays responsive, until the returned function is called. */
  load(): () => void;
  /** Makes the next move, if there is one. */
  forward(): void;
  /** Pauses on this move. */
  seek(tick: number): void;
  /** From the start again, if the end is shown. */
  play(): void;
  pause(): void;
  glide(progress: number): void;
}

const SLICE_MS = 12;

function headingAfter(snake: Snake, turn: Turn): number {
  const direction = typeof turn === 'string' ? turn : turn?.[snake.seat];
  const heading = (headingOf(direction) + snake.spin) % 4;
  return direction && canTurn(snake, heading) ? heading : snake.heading;
}

/** While its modes are on their way, a viewer shows the first board and never gets ready. */
export function createViewer(replay: Replay, awaitsModes = false): Viewer {
  const { turns, turnBased } = replay;
  const timeline = createTimeline(replay);
  const store = createStore<ViewerState>(() => ({
    ready: false,
    error: undefined,
    tick: 0,
    sought: undefined,
    wantsPlay: undefined,
    rate: 1,
  }));
  const scene = createLiveScene({ game: timeline.before(0), ghost: undefined, queues: [] });
  scene.facing = (snake) => headingAfter(snake, turns[scene.game.tick]);

  let cancelWork: Cancel | undefined;

  function show(game: Game, signal: Signal): void {
    scene.game = game;
    scene.progress = 1;
    scene.gliding = signal === 'move';
    scene.send(signal);
    store.setState({ tick: game.tick });
  }

  function forward(): void {
    const { game } = scene;
    if (game.tick === turns.length) return;
    advance(game, turns[game.tick]);
    show(game, 'move');
    if (game.status === 'won') scene.send('cheer');
  }

  /** Calls `work` now, and again after the page has had its turn, until it says that it is done. */
  function inSlices(work: () => boolean): void {
    cancelWork?.();
    try {
      if (!work()) cancelWork = browserClock.after(0, () => inSlices(work));
    } catch (thrown) {
      store.setState({ error: asError(thrown) });
    }
  }

  function jumpTo(tick: number): void {
    const game = timeline.before(tick);
    inSlices(() => {
      const arrived = timeline.playTo(game, tick, SLICE_MS);
      if (arrived) show(game, 'reset');
      store.setState({ sought: arrived ? undefined : tick });
      return arrived;
    });
  }

  function seek(wanted: number): void {
    const tick = Math.max(0, Math.min(wanted, turns.length));
    const { ready, sought } = store.getState();
    if (!ready) return;
    store.setState({ wantsPlay: false });
    if (sought === undefined && tick === scene.game.tick + 1) forward();
    else if (tick !== (sought ?? scene.game.tick)) jumpTo(tick);
  }

  function prepare(): boolean {
    const ready = timeline.prepare(SLICE_MS);
    if (ready) store.setState({ ready });
    return ready;
  }

  return {
    store,
    scene,
    moves: turns.length,
    turnBased,
    seating: seatingOf(scene.game.rules.players, replay.bots),
    forward,
    seek,
    load() {
      const { error, sought } = store.getState();
      if (sought !== undefined) jumpTo(sought);
      else if (!error && !awaitsModes) inSlices(prepare);
      return () => cancelWork?.();
    },
    play() {
      if (scene.game.tick === turns.length) seek(0);
      store.setState({ wantsPlay: true });
    },
    pause: () => store.setState({ wantsPlay: false }),
    glide(progress) {
      const next = scene.gliding && scene.game.tick < turns.length ? progress : 1;
      if (next === scene.progress) return;
      scene.progress = next;
      scene.send('frame');
    },
  };
}
