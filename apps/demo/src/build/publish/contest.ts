// A promotion as a contest: the server gets its rules and its prize, and the page only its look.
import type { Preset, Rules, SnakeGameProps } from '@snakekit/react-snake';
import { omit, pick } from 'es-toolkit';
import { Tag, valueOf } from '../../code/expression';
import type { Params } from '../../model/route';
import { compose, tryGame } from '../compose';

export const SETTINGS_FILE = 'contest.json';
export const PAGE_FILE = 'contest.html';
/** The package is on no registry, so npx must not look for it there. */
export const COMMAND = `npm install ./snakekit-contest-*.tgz
npx --no snakekit-contest serve ${SETTINGS_FILE}`;

const USUAL_SECONDS = '60';

/** Each game has one player and a seed of its own, and goes on past the goal, or the table would be one tie. */
function contestRules(values: Params): Rules {
  const { props } = compose({
    'rules.timeLimit': USUAL_SECONDS,
    ...omit(values, ['rules.seed', 'rules.winScore', 'ghost']),
    'rules.players': '1',
  });
  const { preset, rules } = valueOf(props) as { preset?: Preset; rules?: Rules };
  const given = Object.keys({ ...preset?.rules, ...rules }) as (keyof Rules)[];
  // As the component has fitted them, since the server knows no presets.
  return pick(tryGame(props).game?.rules ?? ({} as Rules), given);
}

/** `codes` has one on each line. */
export function contestSettings(values: Params, codes: string) {
  const { modes, ...rules } = contestRules(values);
  const { prize, rules: own } = valueOf(compose(values).props) as SnakeGameProps;
  const list = [...new Set(codes.match(/\S(.*\S)?/g))];
  const score = own?.winScore;
  return {
    rules: { ...rules, modes: modes?.map(({ name }) => name) },
    prize:
      prize && score && list.length ? { score, codes: list, text: prize.text, link: prize.link } : undefined,
    page: PAGE_FILE,
  };
}

export const contestGame = ({ name, props, children }: Tag): Tag =>
  new Tag(
    name,
    { ...omit(props, ['rules', 'prize', 'bot', 'ghost', 'loop', 'autoStart']), contest: '/api' },
    children,
  );
