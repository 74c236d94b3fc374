import type { Reasons } from '.';

const SYMBOLS = '只能使用 # . ^ v < > *、数字或空格';

export const zhHans: Reasons = {
  at: (line, column, reason) => `第 ${line} 行第 ${column} 列：${reason}`,
  byField(field) {
    if (/^rules\.(start|players)/.test(field)) return '棋盘上没有足够的空地放下蛇。';
    return `${field} 的值不符合要求。`;
  },
  byCode: {
    'link-name': ({ group, name }) => `${group} 中没有“${name}”。`,
    'link-level': () => '链接中的关卡不完整，或被改动过。',
    'link-goal': () => '链接中的关卡没有目标。',
    'goal-amounts': ({ example, max }) => `目标要写成“${example}”这样，数字从 1 到 ${max}。`,
    'file-size': ({ min, max }) => `尺寸要写成“18 x 16”这样，每边 ${min} 到 ${max} 格。`,
    'file-too-big': ({ side }) => `编辑器最多支持 ${side} × ${side} 格。`,
    'file-twice': ({ name }) => `“${name}”写了两次。`,
    'replay-not-text': () => '这不是回放。',
    'replay-after-end': () => '游戏结束之后，回放里还有操作。',
    'replay-bot': () => '这个回放是电脑玩的。',
    'replay-other-rules': () => '这个回放是按另一套规则玩的。',
    'replay-too-costly': () => '这个回放太长，无法检查。',
    'replay-turn-based': () => '这个回放是回合制的。',
    'replay-unplayable': () => '这个回放无法播放。',
    'speed-min-above-base': ({ base, min }) => `最低速度 ${min} 高于基础速度 ${base}。`,
    'speed-max-below-base': ({ base, max }) => `最高速度 ${max} 低于基础速度 ${base}。`,
    'food-off-floor': ({ x, y }) => `(${x}, ${y}) 不是蛇能到达的地面，那里不会出现食物。`,
    'food-count-unused': () => '不补充食物时，foodCount 不起作用。',
    'no-food': () => '棋盘上不会有任何食物。',
    'score-out-of-reach': ({ most }) => `最多只能得 ${most} 分，达不到获胜分数。`,
    'replay-empty': () => '回放是空的。',
    'replay-foreign-text': () => '回放只含字母、数字、- 和 _，这段文字里有别的字符。',
    'replay-unrecognized': () => '这段文字不是回放。',
    'replay-newer': () => '这个回放来自更新版本的 Snakekit。',
    'replay-damaged': () => '回放不完整，或被改动过。',
    'replay-too-big': () => '回放超出了大小上限。',
    'replay-unknown-mode': () => '回放用到了本站没有的模式。',
    'replay-bad-rules': () => '回放中的规则无效。',
    'level-empty': () => `没有找到棋盘。${SYMBOLS}。`,
    'level-symbol': ({ symbol }) => `无法识别“${symbol}”，${SYMBOLS}。`,
    'level-title': ({ symbol }) => `无法识别“${symbol}”，${SYMBOLS}。如果这一行是标题，请在它下面空一行。`,
    'level-tab': () => '无法确定制表符代表几格，请用 . 表示地面。',
    'level-ragged': ({ cells, width }) =>
      `这一行有 ${cells} 格，其他行有 ${width} 格。行尾的地面请用 . 表示。`,
    'level-margin': () => '无法确定四周的空格是地面还是留白，请在四角写上 . 。',
    'level-small': ({ width, height }) => `关卡至少要 2 × 2 格，这个只有 ${width} × ${height}。`,
    'level-wide': ({ limit }) => `每行最多 ${limit} 格。`,
    'level-tall': ({ limit }) => `关卡最多 ${limit} 行。`,
    'level-lines': ({ limit }) => `文本最多 ${limit} 行。`,
    'level-foods': ({ limit }) => `关卡最多有 ${limit} 个食物。`,
    'level-heads': ({ limit }) => `关卡最多有 ${limit} 条蛇。`,
    'level-lone-portal': ({ symbol }) => `传送门 ${symbol} 只有一端，这个数字要写两次。`,
    'level-third-portal': ({ symbol }) => `传送门 ${symbol} 有第三端，每一对请用不同的数字。`,
  },
};
