import {
  bonus,
  gates,
  locks,
  mines,
  mirror,
  poison,
  powerUps,
  runaway,
  statues,
  twin,
} from '@snakekit/core/modes';
import { dragon } from '../../../themes/dragon';
import type { WorldDraft } from '../draft';

export const palace: WorldDraft = {
  title: ['The Dragon Palace', '龙宫', '龍宮'],
  theme: dragon,
  stages: [
    {
      id: 'mirror-pond',
      title: ['Mirror Pond', '镜湖', '鏡湖'],
      intro: [
        'Your reflection does all that you do, backwards. Don’t meet.',
        '倒影学你的一举一动，只是方向相反。别撞上它。',
        '倒影學你的一舉一動，只是方向相反。別撞上它。',
      ],
      board: `
        #####.......#####
        ###...........###
        ##.............##
        #.oo>...*.......#
        #...............#
        .................
        .................
        .......###.......
        .................
        .................
        #...............#
        #...............#
        ##.............##
        ###...........###
        #####.......#####
      `,
      rules: { speed: 6, modes: [mirror] },
      goal: { type: 'eat', count: 16 },
      stars: { seconds: [40, 30] },
    },
    {
      id: 'the-riddle',
      title: ['The Dragon’s Riddle', '龙王的谜题', '龍王的謎題'],
      intro: [
        'Two heads, two doors, five pearls. Which comes first?',
        '两个头，两扇门，五颗龙珠。先吃哪一颗？',
        '兩個頭，兩扇門，五顆龍珠。先吃哪一顆？',
      ],
      board: `
        #*##*##*#
        #.......#
        ..1.#.1..
        #.......#
        *.ooo>..*
        ###...###
      `,
      rules: { modes: [twin] },
      goal: { type: 'solve', count: 5, moves: 30 },
      stars: { moves: [23, 19] },
    },
    {
      id: 'stone-garden',
      title: ['Stone Garden', '石林', '石林'],
      intro: [
        'Each pearl leaves a statue of you. Try not to admire it.',
        '每颗龙珠都为你留下一座石像，别看得入迷。',
        '每顆龍珠都為你留下一座石像，別看得入迷。',
      ],
      board: `
        ###...#####...###
        #...............#
        #...............#
        .................
        .................
        .................
        #...............#
        #.oo>...*.......#
        #...............#
        .................
        .................
        .................
        #...............#
        #...............#
        ###...#####...###
      `,
      rules: { speed: 6, modes: [statues] },
      goal: { type: 'eat', count: 12 },
      stars: { seconds: [54, 40] },
    },
    {
      id: 'firecrackers',
      title: ['Firecrackers', '爆竹', '爆竹'],
      intro: [
        'Come close and the fuse is lit. Keep going!',
        '一靠近就点着引线，别回头，快跑！',
        '一靠近就點著引線，別回頭，快跑！',
      ],
      board: `
        ######.....######
        ####.........####
        ##.............##
        #...............#
        .................
        .................
        .................
        .oo>....*........
        .................
        .................
        .................
        #...............#
        ##.............##
        ####.........####
        ######.....######
      `,
      rules: { speed: 6, modes: [mines] },
      goal: { type: 'eat', count: 8 },
      stars: { seconds: [36, 26] },
    },
    {
      id: 'the-treasury',
      title: ['The Treasury', '宝库', '寶庫'],
      intro: [
        'Keys, locks and gates. The dragon trusts nobody.',
        '钥匙、锁，还有闸门。龙王谁也信不过。',
        '鑰匙、鎖，還有閘門。龍王誰也信不過。',
      ],
      board: `
        ###...........###
        #...............#
        #...............#
        ..oo>............
        .................
        ........#........
        ...*...###.......
        ......#####......
        .....#######.....
        ......#####......
        .................
        .................
        #...............#
        #...............#
        ###...........###
      `,
      rules: { speed: 6.5, modes: [locks, gates] },
      goal: { type: 'eat', count: 9 },
      stars: { seconds: [76, 53] },
    },
    {
      id: 'lantern-festival',
      title: ['Lantern Festival', '元宵灯会', '元宵燈會'],
      intro: [
        'Pearls adrift, fakes among them, and mice in the crowd.',
        '龙珠满天飘，真假难分，还有老鼠来凑热闹。',
        '龍珠滿天飄，真假難分，還有老鼠來湊熱鬧。',
      ],
      board: `
        #...###...###...#
        ....###...###....
        .....#.....#.....
        .................
        .................
        ........*........
        .................
        .oo>.........*...
        .................
        ........*........
        .................
        .................
        .................
        #...............#
        ###...#####...###
      `,
      rules: { speed: 6, modes: [runaway, poison, bonus] },
      goal: { type: 'score', points: 30, seconds: 60 },
      stars: { seconds: [53, 45] },
    },
    {
      id: 'the-dragon-king',
      title: ['The Dragon King', '龙王', '龍王'],
      intro: [
        'He has never lost a pearl. There is a first time for everything.',
        '他从没输过一颗龙珠。凡事都有第一次。',
        '他從沒輸過一顆龍珠。凡事都有第一次。',
      ],
      board: `
        ###...#####...###
        #.......#.......#
        #...............#
        ..oo>...*........
        .................
        ....##.....##....
        ....#.......#....
        ........*........
        ....#.......#....
        ....##.....##....
        .................
        ........*...<oo..
        #...............#
        #.......#.......#
        ###...#####...###
      `,
      rules: { speed: 6.5, lives: 3, modes: [powerUps] },
      opponents: ['medium'],
      goal: { type: 'duel', points: 15 },
      stars: { seconds: [39, 27] },
    },
  ],
};
