import type { Texts } from './en';

export const zhHans: Texts = {
  headline: '看它填满棋盘。',
  pitch: '自动驾驶看到的和你一样多。',
  board: '自动驾驶的棋局',
  length: '长度',
  moves: '步数',
  pause: '暂停',
  again: '新的一局',
  flatOut: '全速',
  perSecond: (moves) => `每秒 ${moves} 步`,
  won: (moves) => `${moves} 步填满棋盘`,
  over: (moves) => `${moves} 步后撞上了`,
  plot: '长度随步数的变化',
  plotSays: (length, moves) => `${moves} 步后长度为 ${length}`,
  paste: '粘贴回放或其链接',
  open: '打开',
  notOpened: '无法作为回放打开。',
  replayHeadline: '一局回放。',
  replayPitch: (characters) => `整局的每一步，都在这个链接的 ${characters} 个字符里。`,
  race: '挑战这个幽灵',
  toAutopilot: '自动驾驶',
};
