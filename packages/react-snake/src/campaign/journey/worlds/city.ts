import { bridges, crates, dimensions, gates, portals, trails } from '@snakekit/core/modes';
import { neon } from '../../../themes/neon';
import type { WorldDraft } from '../draft';

// A bundler would keep a spread, and this world with it.
const shortPushes = /* @__PURE__ */ Object.assign({}, crates, { options: { pushes: 2 } });

export const city: WorldDraft = {
  title: ['Neon City', '霓虹城', '霓虹城'],
  theme: neon,
  stages: [
    {
      id: 'night-train',
      title: ['Night Train', '夜班地铁', '夜班捷運'],
      intro: [
        'Eat at one stop, and step out at the other.',
        '在这一站吃，从那一站出。',
        '在這一站吃，從那一站出。',
      ],
      board: `
        ###..#######..###
        #...............#
        #...............#
        ...E....B....D...
        .................
        .................
        .................
        .oo>..A..........
        .................
        .................
        .................
        ...C.........F...
        #...............#
        #...............#
        ###..#######..###
      `,
      rules: { speed: 6, modes: [portals] },
      goal: { type: 'eat', count: 12 },
      stars: { seconds: [38, 26] },
    },
    {
      id: 'night-shift',
      title: ['Night Shift', '夜班仓库', '夜班倉庫'],
      intro: [
        'Push each crate onto its mark. The easy one can wait.',
        '把箱子推到标记上。好推的那个，不妨等一等。',
        '把箱子推到標記上。好推的那個，不妨等一等。',
      ],
      board: `
        #.....#
        .......
        ..*.*..
        .......
        ...^...
        #..o..#
        ###o###
      `,
      rules: { seed: 4, modes: [shortPushes] },
      goal: { type: 'solve', count: 2, moves: 20 },
      stars: { moves: [15, 13] },
    },
    {
      id: 'turnstiles',
      title: ['Turnstiles', '闸机', '閘門'],
      intro: [
        'Each meal leaves a gate. Go through it, never across.',
        '每吃一口就留下一道闸门，只能顺着过。',
        '每吃一口就留下一道閘門，只能順著過。',
      ],
      board: `
        ##...##...##...##
        ##...##...##...##
        .................
        .................
        .................
        .................
        .................
        .oo>....*........
        .................
        .................
        .................
        .................
        .................
        ##...##...##...##
        ##...##...##...##
      `,
      rules: { speed: 6, modes: [gates] },
      goal: { type: 'eat', count: 11 },
      stars: { seconds: [44, 30] },
    },
    {
      id: 'double-life',
      title: ['Double Life', '双重人生', '雙重人生'],
      intro: [
        'Each bite shifts you to the other plane. What is faint cannot hurt.',
        '每吃一口就换一个次元，变淡的身体伤不到你。',
        '每吃一口就換一個次元，變淡的身體傷不到你。',
      ],
      board: `
        ####.........####
        ##.............##
        #...............#
        #..ooo>....*....#
        ...o.............
        ...o.............
        ...o....#........
        ...o...###.......
        ...o....#........
        ...o.............
        ...o.............
        #..ooooo........#
        #...............#
        ##.............##
        ####.........####
      `,
      rules: { speed: 5.5, modes: [dimensions] },
      goal: { type: 'eat', count: 10 },
      stars: { seconds: [44, 28] },
    },
    {
      id: 'flyover',
      title: ['Flyover', '立交桥', '高架橋'],
      intro: [
        'Each meal builds a bridge. Cross over your own traffic.',
        '每吃一口就架一座桥，从自己身上跨过去。',
        '每吃一口就架一座橋，從自己身上跨過去。',
      ],
      board: `
        ####.........####
        ####.........####
        ##.............##
        ##.............##
        ...ooo>....A.....
        ...o.............
        ...o.............
        ...o....D...B....
        ...o.............
        ...o.......C.....
        ...ooooooo.......
        ##.............##
        ##.............##
        ####.........####
        ####.........####
      `,
      rules: { speed: 6, modes: [bridges] },
      goal: { type: 'eat', count: 12 },
      stars: { seconds: [40, 27] },
    },
    {
      id: 'long-exposure',
      title: ['Long Exposure', '长曝光', '長曝光'],
      intro: [
        'Your tail stays where it is. Spend the floor wisely.',
        '尾巴不再跟着走，地方要省着用。',
        '尾巴不再跟著走，地方要省著用。',
      ],
      board: `
        ##.............##
        #...............#
        .oo>....*........
        .................
        .................
        .....#.....#.....
        .................
        ........*........
        .................
        .....#.....#.....
        .................
        .................
        ........*........
        #...............#
        ##.............##
      `,
      rules: { speed: 5.5, modes: [trails] },
      goal: { type: 'survive', seconds: 16 },
      stars: { score: [4, 5] },
    },
    {
      id: 'last-light',
      title: ['Last Light', '最后的光', '最後的光'],
      intro: [
        'Three trails, two lives each. Be the last one glowing.',
        '三道光轨，各有两条命，亮到最后的才算赢。',
        '三道光軌，各有兩條命，亮到最後的才算贏。',
      ],
      board: `
        ##.............##
        #.......o.......#
        ........o........
        ........v........
        .................
        .................
        ...*.........*...
        .................
        ........*........
        .................
        .................
        ....^.......^....
        ....o.......o....
        #...o.......o...#
        ##.............##
      `,
      rules: { speed: 6.5, lives: 2, modes: [trails] },
      opponents: ['easy', 'easy'],
      goal: { type: 'duel' },
      stars: { seconds: [22, 15] },
    },
  ],
};
