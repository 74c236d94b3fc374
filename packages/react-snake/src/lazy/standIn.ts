import type { SnakeActions } from '../runtime/interface';
import type { SnakeGameProps } from '../SnakeGame';

interface StandIn {
  /** One ref for the whole life of the component. A call made before the game has come waits for it. */
  readonly actions: SnakeActions;
  connect(game: SnakeActions | null): void;
  follow(props: SnakeGameProps): void;
  report(error: Error): void;
}

export function createStandIn(fetchGame: () => void): StandIn {
  const waiting: ((game: SnakeActions) => void)[] = [];
  let game: SnakeActions | undefined;
  let newest: SnakeGameProps = {};

  const command =
    (name: keyof SnakeActions) =>
    (...args: unknown[]): void => {
      const call = (target: SnakeActions): void => Reflect.apply(target[name], target, args);
      if (game) return call(game);
      waiting.push(call);
      // There is nothing yet to pause or quit.
      if (name !== 'pause' && name !== 'quit') fetchGame();
    };

  return {
    actions: {
      start: command('start'),
      pause: command('pause'),
      resume: command('resume'),
      restart: command('restart'),
      quit: command('quit'),
      turn: command('turn'),
      setSound: command('setSound'),
      setTurnBased: command('setTurnBased'),
      save: () => (game ? game.save() : newest.resume),
      snapshot() {
        if (game) return game.snapshot();
        throw new Error('The game has not loaded yet.');
      },
    },
    connect(loaded) {
      game = loaded ?? game;
      for (const call of waiting.splice(0)) call(game!);
    },
    follow: (props) => void (newest = props),
    report: (error) => newest.onError?.(error),
  };
}
