// The controls of a promotion's prize.
import type { Preset, Rules } from '@snakekit/react-snake';
import { type Fields, valueOf } from '../../code/expression';
import { attempt } from '../../model/attempt';
import { type Kind, text } from '../kinds';
import { Problem, type Problems, refuse } from '../problem';

/** People leave out the `https://`. An address within the game's own site starts with a slash. */
function readAddress(typed: string): string {
  const given = typed.trim();
  if (given.startsWith('/')) return /^.[/\\]/.test(given) ? refuse((say) => say.notAddress) : given;
  const href = /^https?:\/\//i.test(given) ? given : `https://${given}`;
  const [url] = attempt(() => new URL(href));
  const isAddress = url?.hostname.includes('.') && !url.username;
  return isAddress ? href : refuse((say) => say.notAddress);
}

const trimmed = text('', (typed) => typed.trim());

export const PRIZE: Record<string, Kind> = {
  text: trimmed,
  code: trimmed,
  'link.href': text('', readAddress),
  'link.text': trimmed,
};

/** What a visitor has set of the offer stays when they try another look. */
export const OFFER_PATHS = ['locale', 'rules.winScore', ...Object.keys(PRIZE).map((path) => `prize.${path}`)];

/** Leaves out of `props` a prize that is only half typed, and says what it lacks. */
export function completePrize(props: Fields): Problems {
  if (!props.prize) return {};
  const { link, ...prize } = props.prize as Fields;
  if (!prize.text) {
    delete props.prize;
    return { 'prize.text': new Problem((say) => say.noOffer) };
  }
  const { href, text } = (link ?? {}) as Record<string, string | undefined>;
  props.prize = href ? { ...prize, link: { href, text: text || href.replace(/^https?:\/\//i, '') } } : prize;
  const { preset, rules } = valueOf(props) as { preset?: Preset; rules?: Rules };
  const { winScore, winLength, restock, players = 1 } = { ...preset?.rules, ...rules };
  const canBeWon = winScore || winLength || restock === false || players > 1;
  return canBeWon ? {} : { 'rules.winScore': new Problem((say) => say.noGoal) };
}
