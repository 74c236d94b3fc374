import { advance, type Game, type Turn } from '@snakekit/core';
import { canTurn, headingOf, type Snake } from '@snakekit/core/board';
import type { Replay } from '@snakekit/core/replay';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { createLiveScene } from '../runtime/liveScene';
import { asError } from '../runtime/callbacks';
import type { Scene, Signal } from '../runtime/scene';
import { createTimeline } from './timeline';

interface ViewerState {
  /** Every move can be reached. */
  ready: boolean;
  error: Error | undefined;
  /** Moves made on the board that is shown. */
  tick: number;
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
  const heading = (headingOf(direction) + snake.spin) & 3;
  return direction && canTurn(snake, heading) ? heading : snake.heading;
}

export function createViewer(replay: Replay): Viewer {
  const { turns, turnBased } = replay;
  const timeline = createTimeline(replay);
  const store = createStore<ViewerState>(() => ({
    ready: false,
    error: undefined,
    tick: 0,
    wantsPlay: undefined,
    rate: 1,
  }));
  const scene = createLiveScene({ game: timeline.at(0), race: undefined, queues: [] });
  scene.facing = (snake) => headingAfter(snake, turns[scene.game.tick]);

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

  function seek(wanted: number): void {
    const tick = Math.max(0, Math.min(wanted, turns.length));
    if (!store.getState().ready) return;
    store.setState({ wantsPlay: false });
    if (tick === scene.game.tick + 1) forward();
    else if (tick !== scene.game.tick) show(timeline.at(tick), 'reset');
  }

  return {
    store,
    scene,
    moves: turns.length,
    turnBased,
    forward,
    seek,
    load() {
      let timer: ReturnType<typeof setTimeout> | undefined;
      const work = (): void => {
        try {
          if (timeline.prepare(SLICE_MS)) store.setState({ ready: true });
          else timer = setTimeout(work);
        } catch (thrown) {
          store.setState({ error: asError(thrown) });
        }
      };
      if (!store.getState().error) work();
      return () => clearTimeout(timer);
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
