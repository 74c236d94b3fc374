import type { SnakeGameProps } from '@snakekit/react-snake';
import { createGame } from '@snakekit/react-snake/core';
import { type ReactNode, use, useState } from 'react';
import { attempt } from '../model/attempt';
import { gameOf, lookOf, needsCatalog } from '../model/gameOf';
import { DEFAULT_SETUP, type Setup } from '../model/setup';
import { useText } from '../text/useText';
import { DamagedLink } from '../ui/DamagedLink';
import { Notice } from '../ui/Notice';
import { Game } from './Game';
import { loadCatalog, loadExtras } from './loaders';

interface ChosenGameProps extends Pick<SnakeGameProps, 'onGameOver' | 'onQuit' | 'onStatusChange'> {
  setup: Setup;
  daily: string | undefined;
  ghost: string | undefined;
}

/** The game of a link. All but its theme is made once: give it a new `key` for another. */
export function ChosenGame({ setup, daily, ghost, ...callbacks }: ChosenGameProps): ReactNode {
  const text = useText();
  const { players, custom } = setup;
  const hasBot = players !== 'solo' && players !== 'two';
  const catalog = needsCatalog(setup) ? use(loadCatalog()) : undefined;
  const extras = hasBot || (daily ?? ghost ?? custom) !== undefined ? use(loadExtras()) : undefined;

  const [[props, error]] = useState(() =>
    attempt((): SnakeGameProps => {
      if (!extras) return { preset: gameOf(setup, catalog) };
      if (ghost !== undefined) return { ghost: extras.ghostOf(ghost) };
      if (daily !== undefined) return { rules: extras.dailyRules(daily) };
      const preset = gameOf(setup, catalog, custom === undefined ? undefined : extras.levelOf(custom));
      return { preset, bot: extras.botsOf(players, preset.rules.players!) };
    }),
  );
  // The game's own box would give the reason in English. Only a level of someone's own can be too small.
  const [[, refusal]] = useState(() => attempt(() => custom && props && createGame(props.preset!.rules)));
  const conflict = catalog?.firstConflict(catalog.choicesOf(setup.modes));

  if (error || refusal || conflict) {
    return (
      <>
        {error && <DamagedLink error={error} />}
        {catalog && conflict && <catalog.ConflictNotice {...conflict} />}
        {refusal && !conflict && <Notice error={refusal}>{text.unplayable}</Notice>}
        {/* It is ranked nowhere, so it must not take up a stored game. */}
        <Game setup={DEFAULT_SETUP} storageKey={undefined} />
      </>
    );
  }
  return (
    <Game
      {...props}
      {...lookOf(setup, catalog)}
      {...callbacks}
      setup={setup}
      pictureTitle={daily && `${text.daily} ${daily}`}
    />
  );
}
