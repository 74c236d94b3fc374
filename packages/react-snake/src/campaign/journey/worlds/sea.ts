import { arrows, locks, runaway, shields, twin } from '@snakekit/core/modes';
import { reef } from '../../../themes/reef';
import type { Sprite } from '../../../themes/theme';
import type { WorldDraft } from '../draft';

const CHEST: Sprite = [
  { path: 'M2 21V10q0-7 6-7h8q6 0 6 7v11z', line: 2.4, color: '#3d1f0a' },
  { path: 'M2 21V10q0-7 6-7h8q6 0 6 7v11z', color: '#a65d24' },
  { path: 'M2.5 11h19', line: 1.6, color: '#3d1f0a' },
  { path: 'M6 4.5V20M18 4.5V20', line: 2, color: '#ffc92e' },
  { path: 'M9 8.5h6V16H9z', color: '#ffc92e' },
  { path: 'M12 11.3v2.2', line: 1.8, color: '#3d1f0a' },
];

export const sea: WorldDraft = {
  title: ['The Reef', '珊瑚礁', '珊瑚礁'],
  theme: reef,
  stages: [
    {
      id: 'fresh-fish',
      title: ['Fresh Fish', '活鱼', '活魚'],
      intro: [
        'Lunch can swim. Aim for where it will be.',
        '午餐会游泳，到它前面去等它。',
        '午餐會游泳，到牠前面去等牠。',
      ],
      board: `
        ##.............##
        #...............#
        ........*........
        .................
        .oo>.........*...
        .................
        .................
        ......###...#....
        .....########....
        ......###...#....
        .................
        .................
        ........*........
        #...............#
        ###...#####...###
      `,
      rules: { speed: 6, modes: [runaway] },
      goal: { type: 'eat', count: 12 },
      stars: { seconds: [39, 25] },
    },
    {
      id: 'the-deep',
      title: ['The Deep', '深海', '深海'],
      intro: [
        'It is dark down here. Each fish leads you to the next.',
        '下面很黑，每条鱼都会带你找到下一条。',
        '下面很黑，每條魚都會帶你找到下一條。',
      ],
      board: `
        ##.....###.....##
        #.......#.......#
        .................
        .oo>.A...B...C...
        .................
        .....##...##.....
        .....#.....#..D..
        ..K...L..........
        .........M..E....
        .....#.....#.....
        ..J..##...##.....
        .............F...
        ....I...H..G.....
        #...............#
        ##.............##
      `,
      rules: { speed: 6.5 },
      fog: 5,
      goal: { type: 'eat', count: 13 },
      stars: { seconds: [26, 16] },
    },
    {
      id: 'two-headed-eel',
      title: ['Two-Headed Eel', '双头鳗', '雙頭鰻'],
      intro: [
        'Each bite swaps head and tail, so a dead end is no end.',
        '每吃一口，头尾对调，死胡同也有出路。',
        '每吃一口，頭尾對調，死巷也有出路。',
      ],
      board: `
        ##*###*##
        ##.###.##
        #.......#
        *..#.#..*
        #.......#
        #.ooo>..#
        ####*####
      `,
      rules: { modes: [twin] },
      goal: { type: 'solve', count: 5, moves: 36 },
      stars: { moves: [28, 23] },
    },
    {
      id: 'sunken-treasure',
      title: ['Sunken Treasure', '沉船宝藏', '沉船寶藏'],
      intro: ['First the key, then the chest.', '先拿钥匙，再开宝箱。', '先拿鑰匙，再開寶箱。'],
      board: `
        ##.............##
        #...............#
        .................
        .oo>.........*...
        .................
        ........#........
        ........##.......
        ........###......
        ........####.....
        ....#########....
        .....#######.....
        .................
        .................
        #...............#
        ###...........###
      `,
      things: { lock: CHEST },
      rules: { speed: 6, modes: [locks] },
      goal: { type: 'eat', count: 7 },
      stars: { seconds: [52, 36] },
    },
    {
      id: 'shellfish',
      title: ['Shellfish', '硬壳', '硬殼'],
      intro: [
        'Every shell has a soft side. Find it.',
        '再硬的壳也有开口，找到它。',
        '再硬的殼也有開口，找到它。',
      ],
      board: `
        ######.....######
        ###...........###
        ##.............##
        #...............#
        .................
        .................
        .oo>......*......
        .................
        .................
        #...............#
        ##.............##
        ###...........###
        #####.......#####
        ######.....######
        ######.....######
      `,
      rules: { speed: 6, modes: [shields] },
      goal: { type: 'eat', count: 12 },
      stars: { seconds: [48, 34] },
    },
    {
      id: 'currents',
      title: ['Currents', '洋流', '洋流'],
      intro: [
        'Every turn leaves a current, and it will turn you again.',
        '每次转弯都留下一股水流，再碰上就会被带着转。',
        '每次轉彎都留下一股水流，再碰上就會被帶著轉。',
      ],
      board: `
        ###...#####...###
        #.......#.......#
        .................
        .................
        .oo>....*........
        .................
        ...##.......##...
        ....##.....##....
        .................
        .................
        ........*........
        .................
        .................
        #.......#.......#
        ###...#####...###
      `,
      rules: { speed: 6, modes: [arrows] },
      goal: { type: 'eat', count: 13 },
      stars: { seconds: [46, 31] },
    },
    {
      id: 'feeding-frenzy',
      title: ['Feeding Frenzy', '群鳗争食', '群鰻爭食'],
      intro: [
        'Three eels, one shoal, and no table manners.',
        '三条鳗鱼，一群小鱼，谁也不客气。',
        '三條鰻魚，一群小魚，誰也不客氣。',
      ],
      board: `
        ###...........###
        #...............#
        #...............#
        ........*........
        ..oo>............
        .................
        .....*..#..*.....
        .......###.......
        .................
        .................
        ...^.........^...
        ...o.........o...
        #..o.........o..#
        ##.............##
      `,
      rules: { speed: 6, lives: 3, modes: [runaway] },
      opponents: ['easy', 'easy'],
      goal: { type: 'duel', points: 9 },
      stars: { seconds: [29, 21] },
    },
  ],
};
