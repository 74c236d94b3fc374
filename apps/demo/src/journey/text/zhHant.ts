import type { Texts } from './en';

export const zhHant: Texts = {
  headline: '一路吃過五個世界。',
  pitch: '每一關教你一招，每個世界以一場對決收尾。星星儲存在這台裝置上。',
  keys: [
    ['← ↑ ↓ →', '轉向，或在地圖上移動'],
    ['Enter', '開始、繼續'],
    ['R', '立即重來'],
    ['Z', '在謎題中復原一步'],
    ['Esc', '暫停，再按回到地圖'],
  ],
  stageKeys: [
    ['← ↑ ↓ →', '轉向'],
    ['Enter', '開始、繼續'],
    ['R', '立即重來'],
    ['Z', '在謎題中復原一步'],
    ['Esc', '暫停'],
  ],
  challenge: '複製挑戰連結',
  turnBasedChallenge: '這一局是回合制的，連結裡會註明。',
  challenged: '有人向你挑戰。',
  challengedPitch: '同樣的棋盤，同樣的食物。過關，而且要比幽靈更出色。',
  shared: '有人為你做了一關。',
  sharedPitch: '過關之後，把你的幽靈傳回去挑戰對方。',
  unnamed: '自製關卡',
  changed: '發出挑戰之後這一關有了變動，所以這次沒有幽靈。',
  toJourney: '去闖關',
  make: '自己做一關',
  remix: '在編輯器中開啟',
};
