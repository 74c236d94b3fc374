import type { Match } from './match';
import type { Scene, Signal } from './scene';

type Shown = Pick<Match, 'game' | 'race' | 'queues'>;

export interface LiveScene extends Scene {
  /** The snakes have moved since they were put down, so there is something to glide from. */
  gliding: boolean;
  send(signal: Signal): void;
  show(match: Shown): void;
}

export function createLiveScene(first: Shown): LiveScene {
  const listeners = new Set<(signal: Signal) => void>();
  const scene = {
    listen(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    send: (signal) => listeners.forEach((listener) => listener(signal)),
    show({ game, race, queues }) {
      scene.game = game;
      scene.ghost = race?.follow(game.time);
      scene.progress = 1;
      scene.gliding = false;
      scene.facing = ({ seat, spin, heading }) =>
        queues[seat]?.length ? (queues[seat][0]! + spin) & 3 : heading;
      scene.send('reset');
    },
  } as LiveScene;
  scene.show(first);
  return scene;
}
