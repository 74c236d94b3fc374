// The controls that bind keys. The game takes any name, so it is here that a slip gets its message.
import type { KeyBindings } from '@snakekit/react-snake';
import type { Params } from '../model/route';
import { type Kind, lines, text } from './kinds';
import { Problem, type Problems, refuse } from './problem';

/** The game's own keys, which hold for an action that is left alone. */
const STOCK = {
  up: 'ArrowUp KeyW',
  down: 'ArrowDown KeyS',
  left: 'ArrowLeft KeyA',
  right: 'ArrowRight KeyD',
  turnLeft: '',
  turnRight: '',
  start: 'Space Enter',
  pause: 'Space p',
  again: 'r',
  back: 'Escape',
};

/** Only a campaign has moves to undo. */
type Action = Exclude<keyof KeyBindings, 'undo'>;

/** A character, or a `key` or `code` of an ordinary keyboard. */
const KEY_NAME = new RegExp(
  `^(${[
    String.raw`.|Key[A-Z]|Digit\d|F([1-9]|1\d|2[0-4])|Arrow(Up|Down|Left|Right)|Page(Up|Down)`,
    String.raw`Numpad(\d|Add|Subtract|Multiply|Divide|Decimal|Enter|Equal|Comma)`,
    '(Shift|Control|Alt|Meta)(Left|Right)?|Bracket(Left|Right)|Intl(Backslash|Ro|Yen)|(Caps|Num|Scroll)Lock',
    'Space|Enter|Escape|Tab|Backspace|Delete|Insert|Home|End|Pause|Clear|ContextMenu',
    'Comma|Period|Slash|Backslash|Semicolon|Quote|Backquote|Minus|Equal',
  ].join('|')})$`,
  'iu',
);

/** `w,a` is two keys, and a comma by itself is one. */
const namesIn = (typed: string): string[] =>
  (typed.match(/\S+/g) ?? []).flatMap((word) => (word === ',' ? word : word.split(',').filter(Boolean)));

const keyNames = (example: string): Kind => text(example, namesIn);

const keySets = lines('w a s d\ni j k l', (typed) =>
  (typed.match(/\S.*/g) ?? ['']).map((line) => {
    const [up, left, down, right, more] = namesIn(line);
    if (!right || more) refuse((say) => say.unreadable('w a s d'));
    return { up: [up], left: [left], down: [down], right: [right] };
  }),
);

export const KEYS = {
  ...Object.fromEntries(Object.entries(STOCK).map(([action, names]) => [action, keyNames(names)])),
  players: keySets,
} as Record<Action, Kind>;

/** `KeyW`, `W` and `w` are one key. */
const keyOf = (name: string): string => name.toLowerCase().replace(/^(key|digit)(?=.$)/, '');

const isSteering = (action: Action): boolean => /^(up|down|left|right|turn)/.test(action);

/** Some actions are never on offer together. */
function mayShare(...actions: [Action, Action]): boolean {
  if (actions.includes('players')) return actions.some(isSteering);
  return actions.includes('start') && (actions.includes('pause') || actions.includes('again'));
}

export function keyProblems(values: Params): Problems {
  const bindings = (Object.keys(KEYS) as Action[]).flatMap((action) => {
    const typed = values[`keys.${action}`];
    const names = namesIn(typed ?? (action === 'players' ? '' : STOCK[action]));
    return names.map((name) => ({ action, name, typed }));
  });
  const problems: Problems = {};
  const byKey = new Map<string, typeof bindings>();
  for (const binding of bindings) {
    const key = keyOf(binding.name);
    if (!byKey.has(key)) byKey.set(key, []);
    byKey.get(key)!.push(binding);
  }
  for (const binding of bindings) {
    const { action, name, typed } = binding;
    const path = `keys.${action}`;
    if (!typed || problems[path]) continue;
    const rival = byKey
      .get(keyOf(name))!
      .find((other) =>
        other.action === action ? action === 'players' && other !== binding : !mayShare(action, other.action),
      );
    if (!KEY_NAME.test(name)) problems[path] = new Problem((say) => say.unknownKey(name));
    else if (rival) problems[path] = new Problem((say) => say.keyTaken(name, `keys.${rival.action}`));
  }
  return problems;
}
