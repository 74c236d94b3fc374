import * as board from '@snakekit/react-snake/board';
import { createAutopilot, createOpponent } from '@snakekit/react-snake/bots';
import { SnakeContest } from '@snakekit/react-snake/contest';
import { levels } from '@snakekit/react-snake/levels';
import * as locales from '@snakekit/react-snake/locales';
import * as modes from '@snakekit/react-snake/modes';
import * as presets from '@snakekit/react-snake/presets';
import { themes } from '@snakekit/react-snake/themes';
import { createElement } from 'react';
import { ghostWith } from '../../react-snake/src/playback/race';
import type { Catalog } from './names';

/** Everything that the React package exports, so a new theme or language needs no line here. */
export const catalog: Catalog = {
  theme: themes,
  level: levels,
  mode: modes,
  preset: presets,
  locale: locales,
  bot: {
    autopilot: () => createAutopilot(),
    easy: () => createOpponent('easy'),
    medium: () => createOpponent('medium'),
    hard: () => createOpponent('hard'),
    person: () => undefined,
  },
  ghost: (replay) => ghostWith(replay, Object.values(modes)),
  contest: (url) => (props) => createElement(SnakeContest, { ...props, url }),
  board: () => board,
  refusal: (kind, given, known) =>
    new Error(`No ${kind} is called "${given}". Choose from ${known.join(', ')}.`),
};
