import type { Texts } from './en';

export const zhHant: Texts = {
  headline: '看牠填滿棋盤。',
  pitch: '自動駕駛看到的和你一樣多。',
  board: '自動駕駛的棋局',
  length: '長度',
  moves: '步數',
  pause: '暫停',
  again: '新的一局',
  flatOut: '全速',
  perSecond: (moves) => `每秒 ${moves} 步`,
  won: (moves) => `${moves} 步填滿棋盤`,
  over: (moves) => `${moves} 步後撞上了`,
  plot: '長度隨步數的變化',
  plotSays: (length, moves) => `${moves} 步後長度為 ${length}`,
  paste: '貼上重播或其連結',
  open: '開啟',
  notOpened: '無法作為重播開啟。',
  replayHeadline: '一局重播。',
  replayPitch: (characters) => `整局的每一步，都在這個連結的 ${characters} 個字元裡。`,
  race: '挑戰這個幽靈',
  toAutopilot: '自動駕駛',
};
