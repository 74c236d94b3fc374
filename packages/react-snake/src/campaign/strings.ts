import { textIn } from '@snakekit/core';
import type { Plural } from '../locales/locale';

/** The texts that only `<SnakeCampaign>` has. `{name}` marks where a value goes. */
export interface CampaignStrings {
  map: string;
  /** With `{n}`. */
  stage: string;
  locked: string;
  next: string;
  restart: string;
  undo: string;
  undoHint: string;
  raceBest: string;
  /** With `{mark}`, which is one of the four measures below. */
  ghostCleared: string;
  ghostFailed: string;
  cleared: string;
  /** Takes the place of `cleared` for the stage that leaves none uncleared. */
  allCleared: string;
  outOfMoves: string;
  /** What wins the prize. */
  toClearAll: string;
  /** With `{n}` and `{total}`, which picks the plural. */
  starCount: Plural;
  /** With `{mark}`, which is one of the four measures below. */
  nextStar: string;
  /** The score of all stages so far. */
  total: string;
  goal: string;
  moves: string;
  /** With `{count}`, `{points}`, `{seconds}` or `{moves}`, as the goal has them. Of two, `moves` or `seconds` picks the plural. */
  eatGoal: Plural;
  scoreGoal: Plural;
  surviveGoal: Plural;
  duelGoal: string;
  duelPointsGoal: Plural;
  solveGoal: Plural;
  /** With `{n}`. */
  secondsMeasure: Plural;
  movesMeasure: Plural;
  scoreMeasure: Plural;
  livesMeasure: Plural;
}

const en: CampaignStrings = {
  map: 'Map',
  stage: 'Stage {n}',
  locked: 'Locked',
  next: 'Next',
  restart: 'Retry',
  undo: 'Undo',
  undoHint: 'Z takes back a move.',
  raceBest: 'Race my best',
  ghostCleared: 'The ghost to beat: {mark}.',
  ghostFailed: 'The ghost did not clear this stage.',
  cleared: 'Cleared!',
  allCleared: 'Every stage cleared!',
  outOfMoves: 'Out of moves',
  toClearAll: 'Clear every stage to win it.',
  starCount: '{n} of {total} stars',
  nextStar: 'Next star: {mark}',
  total: 'Total',
  goal: 'Goal',
  moves: 'Moves',
  eatGoal: 'Eat {count}',
  scoreGoal: 'Score {points} in {seconds} s',
  surviveGoal: 'Survive {seconds} s',
  duelGoal: 'Be the last snake',
  duelPointsGoal: 'Be first to {points}',
  solveGoal: 'Eat {count} by move {moves}',
  secondsMeasure: '{n} s',
  movesMeasure: { one: '{n} move', other: '{n} moves' },
  scoreMeasure: 'score {n}',
  livesMeasure: '♥ {n}',
};

const zhHans: CampaignStrings = {
  map: '地图',
  stage: '第 {n} 关',
  locked: '未解锁',
  next: '下一关',
  restart: '重来',
  raceBest: '挑战我的最佳',
  cleared: '过关！',
  allCleared: '全部通关！',
  outOfMoves: '步数用完了',
  starCount: '{n} 颗星，共 {total} 颗',
  nextStar: '下一颗星：{mark}',
  total: '总分',
  goal: '目标',
  moves: '步数',
  eatGoal: '吃到 {count} 个',
  scoreGoal: '{seconds} 秒内得 {points} 分',
  surviveGoal: '坚持 {seconds} 秒',
  duelGoal: '坚持到最后',
  duelPointsGoal: '先得 {points} 分',
  solveGoal: '{moves} 步内吃到 {count} 个',
  secondsMeasure: '{n} 秒',
  movesMeasure: '{n} 步',
  scoreMeasure: '{n} 分',
  livesMeasure: '{n} 条命',
  undo: '撤销',
  undoHint: '按 Z 键撤销一步。',
  ghostCleared: '幽灵的成绩：{mark}。',
  ghostFailed: '幽灵没能过关。',
  toClearAll: '全部通关即可获得。',
};

const zhHant: CampaignStrings = {
  map: '地圖',
  stage: '第 {n} 關',
  locked: '未解鎖',
  next: '下一關',
  restart: '重來',
  raceBest: '挑戰我的最佳',
  cleared: '過關！',
  allCleared: '全部破關！',
  outOfMoves: '步數用完了',
  starCount: '{n} 顆星，共 {total} 顆',
  nextStar: '下一顆星：{mark}',
  total: '總分',
  goal: '目標',
  moves: '步數',
  eatGoal: '吃到 {count} 個',
  scoreGoal: '{seconds} 秒內得 {points} 分',
  surviveGoal: '堅持 {seconds} 秒',
  duelGoal: '堅持到最後',
  duelPointsGoal: '先得 {points} 分',
  solveGoal: '{moves} 步內吃到 {count} 個',
  secondsMeasure: '{n} 秒',
  movesMeasure: '{n} 步',
  scoreMeasure: '{n} 分',
  livesMeasure: '{n} 條命',
  undo: '復原',
  undoHint: '按 Z 鍵復原一步。',
  ghostCleared: '幽靈的成績：{mark}。',
  ghostFailed: '幽靈沒能過關。',
  toClearAll: '全部破關即可獲得。',
};

const TABLES = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };

/** They are no part of a locale, so that a page without a campaign does not ship them. */
export function campaignStringsIn(lang: string): CampaignStrings {
  const nearest = textIn({ en: 'en', 'zh-Hans': 'zh-Hans', 'zh-Hant': 'zh-Hant' }, lang);
  return TABLES[nearest as keyof typeof TABLES];
}
