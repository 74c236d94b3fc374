import type { Texts } from './en';

export const zhHans: Texts = {
  headline: '一路吃过五个世界。',
  pitch: '每一关教你一招，每个世界以一场对决收尾。星星保存在这台设备上。',
  keys: [
    ['← ↑ ↓ →', '转向，或在地图上移动'],
    ['Enter', '开始、继续'],
    ['R', '立即重来'],
    ['Z', '在谜题中撤销一步'],
    ['Esc', '暂停，再按回到地图'],
  ],
  stageKeys: [
    ['← ↑ ↓ →', '转向'],
    ['Enter', '开始、继续'],
    ['R', '立即重来'],
    ['Z', '在谜题中撤销一步'],
    ['Esc', '暂停'],
  ],
  challenge: '复制挑战链接',
  turnBasedChallenge: '这一局是回合制的，链接里会注明。',
  challenged: '有人向你挑战。',
  challengedPitch: '同样的棋盘，同样的食物。过关，而且要比幽灵更出色。',
  shared: '有人为你做了一关。',
  sharedPitch: '过关之后，把你的幽灵发回去挑战对方。',
  unnamed: '自制关卡',
  changed: '发出挑战之后这一关有了改动，所以这次没有幽灵。',
  toJourney: '去闯关',
  make: '自己做一关',
  remix: '在编辑器中打开',
};
