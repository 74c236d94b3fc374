import * as main from '@snakekit/react-snake';
import * as bots from '@snakekit/react-snake/bots';
import * as levels from '@snakekit/react-snake/levels';
import * as locales from '@snakekit/react-snake/locales';
import * as modes from '@snakekit/react-snake/modes';
import * as presets from '@snakekit/react-snake/presets';
import * as themes from '@snakekit/react-snake/themes';
import { transformSync } from 'esbuild';
import * as jsxRuntime from 'react/jsx-runtime';
import { expect } from 'vitest';
import { valueOf } from '../../code/expression';
import { jsxOf } from '../../code/jsx';
import { compose } from '../compose';
import { gameOf, inPublicFolder } from '../game';

const ENTRIES = {
  '': main,
  '/bots': bots,
  '/levels': levels,
  '/locales': locales,
  '/modes': modes,
  '/presets': presets,
  '/themes': themes,
};

const gameFor = (values) => gameOf(compose(values), inPublicFolder);

export const codeFor = (values) => jsxOf(gameFor(values));

/** The props of the live game, but for its children. */
export const liveProps = (values) => valueOf(gameFor(values).props);

/** Compiles the code as an app would, and gives the props that its `<SnakeGame>` gets. */
export function run(source) {
  const { code } = transformSync(source, { loader: 'tsx', format: 'cjs', jsx: 'automatic' });
  const module = { exports: {} };
  const require = (name) =>
    name === 'react/jsx-runtime' ? jsxRuntime : ENTRIES[name.replace('@snakekit/react-snake', '')];
  new Function('module', 'require', code)(module, require);
  const element = module.exports.Game();
  expect(element.type).toBe(main.SnakeGame);
  return element.props;
}

/** Two bots or ghosts of one kind are different functions. */
export const comparable = (props) =>
  JSON.parse(JSON.stringify(props, (_, value) => (typeof value === 'function' ? 'a function' : value)));
