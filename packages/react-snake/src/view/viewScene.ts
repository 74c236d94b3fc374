import type { Game } from '@snakekit/core';
import type { Scene, Signal } from '../runtime/scene';

/** A scene of a game that someone else moves. */
export interface ViewScene extends Scene {
  /** Works out what has happened since it was last called. */
  show(game: Game, progress: number): void;
}

export function createViewScene(first: Game): ViewScene {
  const listeners = new Set<(signal: Signal) => void>();
  let { tick } = first;
  let eventCount = first.events.length;

  function signalFor(game: Game, progress: number): Signal | undefined {
    if (game !== scene.game) return 'reset';
    // Only the events of a single move tell all that has changed.
    if (game.tick === tick + 1) return 'move';
    // The functions of the `board` entry change a game between moves, and add events.
    if (game.tick !== tick || game.events.length !== eventCount) return 'reset';
    // The renderer lets no head slide back.
    if (progress < scene.progress) return 'reset';
    if (progress > scene.progress) return 'frame';
  }

  const scene: ViewScene = {
    game: first,
    ghost: undefined,
    progress: 1,
    facing: (snake) => snake.heading,
    listen(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    show(game, progress) {
      const signal = signalFor(game, progress);
      scene.game = game;
      scene.progress = progress;
      tick = game.tick;
      eventCount = game.events.length;
      if (signal) listeners.forEach((listener) => listener(signal));
    },
  };
  return scene;
}
