import type { Mode } from '../rules/mode';

/**
 * The body is solid only on every other cell of the board, like a chessboard; a head can cross the holes. They
 * are the cells where `x + y` is odd. Heads that meet on one still crash.
 */
export const cheese: Mode = {
  name: 'cheese',
  takesOptions: false,
  about: {
    title: { en: 'Cheese', 'zh-Hans': '奶酪', 'zh-Hant': '起司' },
    description: {
      en: 'Your body has holes, and you can slip through them.',
      'zh-Hans': '身体上有洞，可以从洞里穿过去。',
      'zh-Hant': '身體上有洞，可以從洞裡穿過去。',
    },
    group: 'snake',
    sample: {
      rules: {
        width: 7,
        height: 5,
        start: { head: { x: 2, y: 2 }, length: 12, coiled: true },
        foodAt: [
          { x: 3, y: 4 },
          { x: 0, y: 0 },
        ],
      },
      moves: '...U.L.D...',
    },
  },
  isHole: ({ width }, cell) => ((cell % width) + Math.floor(cell / width)) % 2 === 1,
};
