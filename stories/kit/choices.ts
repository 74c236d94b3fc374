// A control cannot hold a function or an import. It holds one of these names, which a story then looks up.
import { createGhost, type SnakeGameProps } from '@snakekit/react-snake';
import { createAutopilot, createOpponent } from '@snakekit/react-snake/bots';
import * as locales from '@snakekit/react-snake/locales';
import * as presets from '@snakekit/react-snake/presets';
import { themes } from '@snakekit/react-snake/themes';
import { record } from './recording';
import { call } from './source';

const autopilot = () => call(createAutopilot);

/** A function makes its value afresh for each game. */
const CHOICES = {
  preset: presets,
  theme: themes,
  locale: locales,
  attract: { autopilot },
  bot: {
    autopilot,
    'easy rival': () => [undefined, call(createOpponent, 'easy')],
    'medium rival': () => [undefined, call(createOpponent, 'medium')],
    'hard rival': () => [undefined, call(createOpponent, 'hard')],
    'four bots': () => [1, 2, 3, 4].map((seed) => call(createOpponent, 'hard', seed)),
  },
  ghost: { 'a recorded game': () => call(createGhost, record({ seed: 7 }, 400)) },
};

type Choices = typeof CHOICES;

/** The props of a component, with names in place of the values above. */
export type Named<Props> = {
  [Prop in keyof Props]: Prop extends keyof Choices ? keyof Choices[Prop] : Props[Prop];
};

export const choose = (prop: keyof Choices) =>
  ({ control: 'select', options: Object.keys(CHOICES[prop]) }) as const;

export function lookUp<Props>(args: Named<Props>): Props {
  const given = Object.entries(args).filter(([, value]) => value !== undefined);
  return Object.fromEntries(
    given.map(([prop, value]) => {
      const choices = (CHOICES as Record<string, Record<string, unknown>>)[prop];
      const chosen = choices?.[value as string];
      return [prop, choices ? (typeof chosen === 'function' ? chosen() : chosen) : value];
    }),
  ) as Props;
}

/** The props of a game. It has a seat for each bot, unless its rules say otherwise. */
export function gameProps(args: Named<SnakeGameProps>): SnakeGameProps {
  const props = lookUp<SnakeGameProps>(args);
  return Array.isArray(props.bot)
    ? { ...props, rules: { players: props.bot.length, ...props.rules } }
    : props;
}
