import type { SnakeGameProps } from '@snakekit/react-snake';
import { type ReactNode, use, useState } from 'react';
import { useText } from '../text/useText';
import { attempt } from '../ui/attempt';
import { Notice } from '../ui/Notice';
import { Game } from './Game';
import { gameOf, needsCatalog } from './gameOf';
import { loadCatalog, loadExtras } from './loaders';
import type { Setup } from './setup';

interface ChosenGameProps extends Pick<SnakeGameProps, 'onGameOver'> {
  setup: Setup;
  daily: string | undefined;
  ghost: string | undefined;
}

/** The game of a link. All but its theme is made once: give it a new `key` for another. */
export function ChosenGame({ setup, daily, ghost, onGameOver }: ChosenGameProps): ReactNode {
  const text = useText();
  const { players, custom } = setup;
  const strength = players === 'solo' || players === 'two' ? undefined : players;
  const catalog = needsCatalog(setup) ? use(loadCatalog()) : undefined;
  const extras = (daily ?? ghost ?? custom ?? strength) === undefined ? undefined : use(loadExtras());

  const [[props, error]] = useState(() =>
    attempt((): SnakeGameProps => {
      const unthemed: Setup = { ...setup, theme: 'auto' };
      if (!extras) return { preset: gameOf(unthemed, catalog) };
      if (ghost !== undefined) return { ghost: extras.ghostOf(ghost) };
      if (daily !== undefined) return { rules: extras.dailyRules(daily) };
      return {
        preset: gameOf(unthemed, catalog, custom === undefined ? undefined : extras.levelOf(custom)),
        bot: strength && [undefined, extras.createOpponent(strength)],
      };
    }),
  );

  return error ? (
    <>
      <Notice error={error}>{text.damagedLink}</Notice>
      <Game />
    </>
  ) : (
    <Game {...props} theme={gameOf(setup, catalog).theme} onGameOver={onGameOver} />
  );
}
