import { bonus, peaceful } from '@snakekit/core/modes';
import type { WorldDraft } from '../draft';

export const meadow: WorldDraft = {
  title: ['The Meadow', '青草地', '青草地'],
  theme: {},
  stages: [
    {
      id: 'breakfast',
      title: ['Breakfast', '早餐', '早餐'],
      intro: [
        'Follow your nose. Nothing here can hurt you.',
        '跟着香味走吧，这里什么都伤不到你。',
        '跟著香味走吧，這裡什麼都傷不到你。',
      ],
      board: `
        ##.........##
        #...........#
        ...F.....E...
        .............
        .............
        .oo>..A..B...
        .............
        .............
        ...D.....C...
        #...........#
        ##.........##
      `,
      rules: { speed: 5, modes: [peaceful] },
      goal: { type: 'eat', count: 6 },
      stars: { seconds: [19, 13] },
    },
    {
      id: 'hedges',
      title: ['Hedges', '树篱', '樹籬'],
      intro: [
        'From here on, bumps count. Go round.',
        '从现在起，撞上可就算数了，绕着走吧。',
        '從現在起，撞上可就算數了，繞著走吧。',
      ],
      board: `
        ##...........##
        #.............#
        .......E.......
        ...##.....##...
        ...##..H..##...
        ..D............
        .oo>...A....B..
        ............F..
        ...##..G..##...
        ...##.....##...
        .......C.......
        #.............#
        ##...........##
      `,
      rules: { speed: 5 },
      goal: { type: 'eat', count: 8 },
      stars: { seconds: [26, 19] },
    },
    {
      id: 'round-the-world',
      title: ['Round the World', '环游世界', '環遊世界'],
      intro: [
        'Leave on one side, and come home on the other.',
        '从这边出去，从那边回来。',
        '從這邊出去，從那邊回來。',
      ],
      board: `
        .......#.......
        .......#.......
        .A.<oo.#...B...
        .......#.......
        ......###......
        .....#####.....
        .....#####.....
        ..E..#####..F..
        ......###......
        .......#.......
        ...D...#...C...
        .......#.......
        .......#.......
      `,
      rules: { speed: 5, edges: 'wrap' },
      goal: { type: 'eat', count: 9 },
      stars: { seconds: [27, 19] },
    },
    {
      id: 'rabbit-holes',
      title: ['Rabbit Holes', '兔子洞', '兔子洞'],
      intro: [
        'Dive into one hole, and pop out of the other.',
        '钻进这个洞，从那个洞里冒出来。',
        '鑽進這個洞，從那個洞裡冒出來。',
      ],
      board: `
        ##.....###.....##
        #.......#.......#
        ........#........
        ...E....#....C...
        ........#........
        ........#........
        oo>A.1..#..1..B..
        ........#........
        ........#........
        ...D....#....F...
        ........#........
        #.......#.......#
        ##.....###.....##
      `,
      rules: { speed: 4.5 },
      goal: { type: 'eat', count: 8 },
      stars: { seconds: [27, 18] },
    },
    {
      id: 'save-it-for-last',
      title: ['Save It for Last', '留到最后', '留到最後'],
      intro: [
        'One key, one step. The nearest bite may be the last.',
        '按一下，走一步。最近的那口，也许该留到最后。',
        '按一下，走一步。最近的那口，也許該留到最後。',
      ],
      board: `
        ##..*..##
        #..###..#
        ...#*#...
        .*.....*.
        ....^....
        #...o...#
        ##..o..##
      `,
      goal: { type: 'solve', count: 4, moves: 36 },
      stars: { moves: [24, 20] },
    },
    {
      id: 'field-mouse',
      title: ['Field Mouse', '田鼠', '田鼠'],
      intro: [
        'Every fifth bite brings a mouse. It won’t wait.',
        '每吃五口就来一只田鼠，它可不等人。',
        '每吃五口就來一隻田鼠，牠可不等人。',
      ],
      board: `
        ###.........###
        #.............#
        #.............#
        .....#...#.....
        ....##...##....
        ...............
        .oo>...*...*...
        ...............
        ....##...##....
        .....#...#.....
        #.............#
        #.............#
        ###.........###
      `,
      rules: { speed: 5.5, modes: [bonus] },
      goal: { type: 'score', points: 20, seconds: 45 },
      stars: { seconds: [34, 23] },
    },
    {
      id: 'the-neighbour',
      title: ['The Neighbour', '邻居', '鄰居'],
      intro: [
        'He says that these are his apples. Get there first.',
        '他说这些果子都是他的。抢先一步吧。',
        '他說這些果子都是他的。搶先一步吧。',
      ],
      board: `
        ##.............##
        #...............#
        .................
        .oo>....*........
        .................
        .....##...##.....
        .....##...##.....
        .....##...##.....
        .................
        ........*....<oo.
        .................
        #...............#
        ##.............##
      `,
      rules: { speed: 5.5, lives: 3 },
      opponents: ['easy'],
      goal: { type: 'duel', points: 12 },
      stars: { seconds: [30, 22] },
    },
  ],
};
