import { bricks, cheese, hotdog, magnet, poison, powerUps } from '@snakekit/core/modes';
import { candy } from '../../../themes/candy';
import type { WorldDraft } from '../draft';

export const sweetShop: WorldDraft = {
  title: ['The Sweet Shop', '糖果店', '糖果店'],
  theme: candy,
  stages: [
    {
      id: 'sweet-tooth',
      title: ['Sweet Tooth', '嘴馋', '嘴饞'],
      intro: [
        'Just get close. The sweets come to you.',
        '靠近就行，糖果会自己送上门。',
        '靠近就行，糖果會自己送上門。',
      ],
      board: `
        ###...#####...###
        #......###......#
        ........#........
        ....*.......*....
        .................
        .oo>.............
        .................
        #.......*.......#
        ##.............##
        ###...........###
        ####.........####
        #####.......#####
        ######.....######
        #######...#######
      `,
      rules: { speed: 5.5, modes: [magnet] },
      goal: { type: 'score', points: 20, seconds: 35 },
      stars: { seconds: [24, 17] },
    },
    {
      id: 'full-of-holes',
      title: ['Full of Holes', '满身是洞', '滿身是洞'],
      intro: [
        'You are long, but you are cheese. Slip through your own gaps.',
        '你很长，但你是奶酪，从自己的洞里钻过去吧。',
        '你很長，但你是起司，從自己的洞裡鑽過去吧。',
      ],
      board: `
        ###.........###
        ##...........##
        #.oo>....A....#
        ..o............
        ..o............
        ..o.....D...B..
        ..o............
        ..o............
        ..o.....C......
        ..o............
        #.ooooooooo...#
        ##...........##
        ###.........###
      `,
      rules: { speed: 5.5, modes: [cheese] },
      goal: { type: 'eat', count: 10 },
      stars: { seconds: [30, 21] },
    },
    {
      id: 'pretzel',
      title: ['Pretzel', '蝴蝶饼', '蝴蝶餅'],
      intro: [
        'Four loops, but only two crossings have a hole. Mind your length.',
        '四个圈，只有两个路口有洞。小心别长得太快。',
        '四個圈，只有兩個路口有洞。小心別長得太快。',
      ],
      board: `
        *..##..*
        .#.##.#.
        ...<oo..
        ##.##o##
        ##.##o##
        ....oo..
        .#.##.#.
        *..##..*
      `,
      rules: { modes: [cheese] },
      goal: { type: 'solve', count: 4, moves: 70 },
      stars: { moves: [49, 41] },
    },
    {
      id: 'chocolate-rain',
      title: ['Chocolate Rain', '巧克力雨', '巧克力雨'],
      intro: [
        'Every second bite drops a block. The shop is filling up.',
        '每吃两口就掉下一块巧克力，店里越来越挤了。',
        '每吃兩口就掉下一塊巧克力，店裡越來越擠了。',
      ],
      board: `
        ##....###....##
        ##...........##
        ...............
        .......*.......
        ...............
        ...............
        .oo>.......*...
        ...............
        ...............
        .......*.......
        ...............
        ##...........##
        ##....###....##
      `,
      rules: { speed: 5.5, modes: [bricks] },
      goal: { type: 'eat', count: 14 },
      stars: { seconds: [34, 21] },
    },
    {
      id: 'hot-dog',
      title: ['Hot Dog', '热狗', '熱狗'],
      intro: [
        'You come with a bun. Take your corners wide.',
        '你自带面包，转弯记得绕大一点。',
        '你自帶麵包，轉彎記得繞大一點。',
      ],
      board: `
        #####.......#####
        ##.............##
        #...............#
        #...............#
        .................
        .................
        .................
        .oooo>.....*.....
        .................
        .................
        .................
        #...............#
        #...............#
        ##.............##
        #####.......#####
      `,
      rules: { speed: 6, modes: [hotdog] },
      goal: { type: 'eat', count: 11 },
      stars: { seconds: [39, 29] },
    },
    {
      id: 'trick-or-treat',
      title: ['Trick or Treat', '真假糖果', '真假糖果'],
      intro: [
        'Every sweet has a wicked double. Leave the skulls.',
        '每颗糖都有个坏替身，别碰骷髅。',
        '每顆糖都有個壞替身，別碰骷髏。',
      ],
      board: `
        ##.............##
        #...............#
        .................
        ....*.......*....
        .................
        .................
        .......###.......
        .....#######.....
        .......###.......
        .................
        .................
        .oo>....*...*....
        .................
        #...............#
        ##.............##
      `,
      rules: { speed: 5.5, modes: [poison] },
      goal: { type: 'score', points: 14, seconds: 40 },
      stars: { seconds: [32, 24] },
    },
    {
      id: 'sugar-rush',
      title: ['Sugar Rush', '抢糖大战', '搶糖大戰'],
      intro: [
        'Grab the power-ups before the shopkeeper does.',
        '赶在店主之前，把道具抢到手。',
        '趕在店主之前，把道具搶到手。',
      ],
      board: `
        ####.........####
        ##.............##
        #...............#
        #.oo>...*.......#
        .................
        .......###.......
        ......#####......
        ......#####......
        .......###.......
        .................
        #.......*...<oo.#
        #...............#
        ##.............##
        ####.........####
      `,
      rules: { seed: 10, speed: 6, lives: 3, modes: [powerUps] },
      opponents: ['easy'],
      goal: { type: 'duel', points: 10 },
      stars: { seconds: [29, 14] },
    },
  ],
};
