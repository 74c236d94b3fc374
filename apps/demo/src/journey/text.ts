const en = {
  headline: 'Five worlds to eat through.',
  pitch: 'Each stage teaches one trick, and each world ends in a duel. Your stars stay on this device.',
  keys: [
    ['← ↑ ↓ →', 'Steer, or walk the map'],
    ['Enter', 'Play, and go on'],
    ['R', 'Retry at once'],
    ['Esc', 'Pause, then the map'],
  ],
  challenge: 'Copy challenge link',
  challenged: 'You are challenged.',
  challengedPitch: 'Same board, same food. Clear the stage, and do it better than the ghost.',
  shared: 'Someone made you a stage.',
  sharedPitch: 'Clear it, then send your ghost back as a challenge.',
  unnamed: 'A stage',
  changed: 'This stage has changed since the challenge was made, so you play it without the ghost.',
  toJourney: 'Go on the journey',
  make: 'Make a stage',
  remix: 'Open in the editor',
};

const hans: typeof en = {
  headline: '一路吃过五个世界。',
  pitch: '每一关教你一招，每个世界以一场对决收尾。星星保存在这台设备上。',
  keys: [
    ['← ↑ ↓ →', '转向，或在地图上移动'],
    ['Enter', '开始、继续'],
    ['R', '立即重来'],
    ['Esc', '暂停，再按回到地图'],
  ],
  challenge: '复制挑战链接',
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

const hant: typeof en = {
  headline: '一路吃過五個世界。',
  pitch: '每一關教你一招，每個世界以一場對決收尾。星星儲存在這台裝置上。',
  keys: [
    ['← ↑ ↓ →', '轉向，或在地圖上移動'],
    ['Enter', '開始、繼續'],
    ['R', '立即重來'],
    ['Esc', '暫停，再按回到地圖'],
  ],
  challenge: '複製挑戰連結',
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

export const TEXTS = { en, 'zh-Hans': hans, 'zh-Hant': hant };
