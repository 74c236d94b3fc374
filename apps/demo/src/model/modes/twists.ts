import type { Rules } from '@snakekit/react-snake';
import type { Choice } from './list';

const BOARD: Rules = { width: 7, height: 5, start: { head: { x: 2, y: 2 } } };

/** Plain rules, and the fog, which to a player are modes too. */
export const TWISTS: readonly Choice[] = [
  {
    name: 'wrap',
    group: 'rules',
    title: { en: 'No edges', 'zh-Hans': '无边界', 'zh-Hant': '無邊界' },
    description: {
      en: 'Leave on one side, return on the other.',
      'zh-Hans': '从一边出去，从另一边回来。',
      'zh-Hant': '從一邊出去，從另一邊回來。',
    },
    rules: { edges: 'wrap' },
    sample: {
      rules: { ...BOARD, start: { head: { x: 3, y: 2 }, length: 4 }, foodAt: [{ x: 3, y: 0 }] },
      moves: '.....',
    },
  },
  {
    name: 'fog',
    group: 'rules',
    title: { en: 'Fog', 'zh-Hans': '迷雾', 'zh-Hant': '迷霧' },
    description: {
      en: 'You see only what is near.',
      'zh-Hans': '只看得见身边。',
      'zh-Hant': '只看得見身邊。',
    },
    // It is a look: `lookOf` adds it.
    rules: {},
    sample: { rules: { ...BOARD, foodAt: [{ x: 5, y: 1 }] }, moves: '...U' },
  },
  {
    name: 'timed',
    group: 'rules',
    title: { en: 'One minute', 'zh-Hans': '一分钟', 'zh-Hant': '一分鐘' },
    description: {
      en: 'Score all you can in 60 seconds.',
      'zh-Hans': '在 60 秒内尽量得分。',
      'zh-Hant': '在 60 秒內盡量得分。',
    },
    rules: { timeLimit: 60 },
    badge: '1:00',
    sample: { rules: { ...BOARD, start: { head: { x: 2, y: 3 } }, foodAt: [{ x: 5, y: 3 }] }, moves: '...' },
  },
  {
    name: 'feast',
    group: 'rules',
    title: { en: 'Feast', 'zh-Hans': '盛宴', 'zh-Hant': '盛宴' },
    description: {
      en: 'Five foods at once.',
      'zh-Hans': '同时出现五个食物。',
      'zh-Hant': '同時出現五個食物。',
    },
    rules: { foodCount: 5 },
    sample: {
      rules: {
        ...BOARD,
        foodAt: [
          { x: 4, y: 2 },
          { x: 5, y: 1 },
        ],
      },
      moves: '...U',
    },
  },
];
