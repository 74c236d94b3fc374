import { merge } from '../runtime/merge';
import type { LookOptions } from '../runtime/options';
import { textOf } from '../hooks/useLook';
import type { Locale } from '../locales/locale';

/** The texts that only `<SnakeReplay>` has. `{name}` marks where a value goes. */
export interface ReplayStrings {
  /** The accessible name of the whole viewer. */
  replay: string;
  watch: string;
  watchAgain: string;
  stepBack: string;
  stepForward: string;
  /** With `{n}`, a multiple of the recorded speed. */
  rate: string;
  /** Labels the count of moves and the scrubber. */
  move: string;
  /** The scrubber's spoken value, with `{n}`, `{total}` and `{score}`. */
  position: string;
  /** A short form of `player`, for three or four of them. With `{n}`. */
  seat: string;
  loading: string;
  /** Shown on the last move of a game that one player won. */
  completed: string;
  /** Shown on the last move of a replay that stops before its game has ended. */
  unfinished: string;
  badReplay: string;
}

export type ReplayText = Locale & ReplayStrings;

const ENGLISH: ReplayStrings = {
  replay: 'Snake replay',
  watch: 'Play',
  watchAgain: 'Watch again',
  stepBack: 'One move back',
  stepForward: 'One move forward',
  rate: 'Speed {n}×',
  move: 'Move',
  position: '{n} of {total}, score {score}',
  seat: 'P{n}',
  loading: 'Loading…',
  completed: 'Game won',
  unfinished: 'End of replay',
  badReplay: 'This replay cannot be played',
};

const SIMPLIFIED: ReplayStrings = {
  replay: '贪吃蛇回放',
  watch: '播放',
  watchAgain: '再看一遍',
  stepBack: '后退一步',
  stepForward: '前进一步',
  rate: '速度 {n}×',
  move: '步数',
  position: '第 {n} 步，共 {total} 步，得分 {score}',
  seat: '{n}P',
  loading: '加载中…',
  completed: '通关',
  unfinished: '回放结束',
  badReplay: '无法播放此回放',
};

const TRADITIONAL: ReplayStrings = {
  replay: '貪食蛇重播',
  watch: '播放',
  watchAgain: '再看一次',
  stepBack: '後退一步',
  stepForward: '前進一步',
  rate: '速度 {n}×',
  move: '步數',
  position: '第 {n} 步，共 {total} 步，得分 {score}',
  seat: '{n}P',
  loading: '載入中…',
  completed: '過關',
  unfinished: '重播結束',
  badReplay: '無法播放此重播',
};

function builtIn(lang: string): ReplayStrings {
  if (!/^zh\b/i.test(lang)) return ENGLISH;
  return /^zh-(hant|tw|hk|mo)\b/i.test(lang) ? TRADITIONAL : SIMPLIFIED;
}

/** The locale, with the viewer's texts in its language, and the host's replacements for either. */
export function replayTextOf(options: Pick<LookOptions, 'locale' | 'strings'>): ReplayText {
  const text = textOf(options);
  return merge(builtIn(text.lang) as ReplayText, text);
}
