import type { Reasons } from '.';

const SYMBOLS = '只能使用 # . ^ v < > *、數字或空格';

export const zhHant: Reasons = {
  at: (line, column, reason) => `第 ${line} 行第 ${column} 欄：${reason}`,
  byField(field) {
    if (/^rules\.(start|players)/.test(field)) return '棋盤上沒有足夠的空地放下蛇。';
    return `${field} 的值不符合要求。`;
  },
  byCode: {
    'link-name': ({ group, name }) => `${group} 中沒有「${name}」。`,
    'link-level': () => '連結中的關卡不完整，或被更動過。',
    'link-goal': () => '連結中的關卡沒有目標。',
    'goal-amounts': ({ example, max }) => `目標要寫成「${example}」這樣，數字從 1 到 ${max}。`,
    'file-size': ({ min, max }) => `尺寸要寫成「18 x 16」這樣，每邊 ${min} 到 ${max} 格。`,
    'file-too-big': ({ side }) => `編輯器最多支援 ${side} × ${side} 格。`,
    'file-twice': ({ name }) => `「${name}」寫了兩次。`,
    'replay-not-text': () => '這不是重播。',
    'replay-after-end': () => '遊戲結束之後，重播裡還有操作。',
    'replay-bot': () => '這個重播是電腦玩的。',
    'replay-other-rules': () => '這個重播是按另一套規則玩的。',
    'replay-too-costly': () => '這個重播太長，無法檢查。',
    'replay-turn-based': () => '這個重播是回合制的。',
    'replay-unplayable': () => '這個重播無法播放。',
    'speed-min-above-base': ({ base, min }) => `最低速度 ${min} 高於基礎速度 ${base}。`,
    'speed-max-below-base': ({ base, max }) => `最高速度 ${max} 低於基礎速度 ${base}。`,
    'food-off-floor': ({ x, y }) => `(${x}, ${y}) 不是蛇能到達的地面，那裡不會出現食物。`,
    'food-count-unused': () => '不補充食物時，foodCount 不起作用。',
    'no-food': () => '棋盤上不會有任何食物。',
    'score-out-of-reach': ({ most }) => `最多只能得 ${most} 分，達不到獲勝分數。`,
    'replay-empty': () => '重播是空的。',
    'replay-foreign-text': () => '重播只含字母、數字、- 和 _，這段文字裡有別的字元。',
    'replay-unrecognized': () => '這段文字不是重播。',
    'replay-newer': () => '這個重播來自較新版本的 Snakekit。',
    'replay-damaged': () => '重播不完整，或被更動過。',
    'replay-too-big': () => '重播超出了大小上限。',
    'replay-unknown-mode': () => '重播用到了本站沒有的模式。',
    'replay-bad-rules': () => '重播中的規則無效。',
    'level-empty': () => `找不到棋盤。${SYMBOLS}。`,
    'level-symbol': ({ symbol }) => `無法辨識「${symbol}」，${SYMBOLS}。`,
    'level-title': ({ symbol }) => `無法辨識「${symbol}」，${SYMBOLS}。如果這一行是標題，請在它下面空一行。`,
    'level-tab': () => '無法確定定位字元代表幾格，請用 . 表示地面。',
    'level-ragged': ({ cells, width }) =>
      `這一行有 ${cells} 格，其他行有 ${width} 格。行尾的地面請用 . 表示。`,
    'level-margin': () => '無法確定四周的空格是地面還是留白，請在四角寫上 . 。',
    'level-small': ({ width, height }) => `關卡至少要 2 × 2 格，這個只有 ${width} × ${height}。`,
    'level-wide': ({ limit }) => `每行最多 ${limit} 格。`,
    'level-tall': ({ limit }) => `關卡最多 ${limit} 行。`,
    'level-lines': ({ limit }) => `文字最多 ${limit} 行。`,
    'level-foods': ({ limit }) => `關卡最多有 ${limit} 個食物。`,
    'level-heads': ({ limit }) => `關卡最多有 ${limit} 條蛇。`,
    'level-lone-portal': ({ symbol }) => `傳送門 ${symbol} 只有一端，這個數字要寫兩次。`,
    'level-third-portal': ({ symbol }) => `傳送門 ${symbol} 有第三端，每一對請用不同的數字。`,
  },
};
