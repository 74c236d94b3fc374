import type { Match } from './match';
import type { Scene, Signal } from './scene';

type Shown = Pick<Match, 'game' | 'ghost' | 'queues'>;

export interface LiveScene extends Scene {
  /** The snakes have moved since they were put down, so there is something to glide from. */
  gliding: boolean;
  send(signal: Signal): void;
  show(match: Shown): void;
}

export function createLiveScene(first: Shown): LiveScene {
  const listeners = new Set<(signal: Signal) => void>();
  let shown = first;
  const scene: LiveScene = {
    game: first.game,
    ghost: first.ghost,
    progress: 1,
    gliding: false,
    facing({ seat, spin, heading }) {
      const queued = shown.queues[seat]?.[0];
      return queued === undefined ? heading : (queued + spin) % 4;
    },
    listen(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    send(signal) {
      listeners.forEach((listener) => listener(signal));
    },
    show(match) {
      shown = match;
      scene.game = match.game;
      scene.ghost = match.ghost;
      scene.progress = 1;
      scene.gliding = false;
      scene.send('reset');
    },
  };
  return scene;
}
