import { journey } from '@snakekit/react-snake/campaign';
import { describe, expect, it } from 'vitest';
import { checkExamples } from '../../../../../scripts/examples';
import { isLevel, newLevel } from '../level/level';
import { checkDesign, codeOf } from './design';
import { readDesign, writeDesign } from './link';
import { linkedStage } from './linkedStage';
import { GOALS } from './terms';

const board = [
  '............',
  '..>...*.....',
  '............',
  '............',
  '............',
  '.........<..',
];
const AWKWARD = `</b> "a" 'b' \`c\` \${d} {e} & 蛇.`;
const designs = [undefined, ...Object.values(GOALS)].map((goal) => ({
  name: AWKWARD,
  board,
  modes: ['portals', 'wrap', 'fog'],
  speed: 'rising',
  goal,
}));

it.each(designs)(
  'a level with the goal $goal.type is playable, and comes back whole from its link',
  (design) => {
    checkDesign(design);
    const query = `${new URLSearchParams(writeDesign(design))}`;
    expect(readDesign(Object.fromEntries(new URLSearchParams(query)))).toEqual(design);
  },
);

it('its code compiles, and its name stays text', () => {
  const codes = designs.map(codeOf);
  expect(codes[1]).toContain(`title: '</b> "a" \\'b\\' \`c\` \${d} {e} & 蛇.'`);
  expect(checkExamples(codes.map((code, line) => ({ file: 'stage', line, extension: 'tsx', code })))).toEqual(
    [],
  );
}, 60_000);

it('a level is stored with its terms, but not with unreadable ones', () => {
  const level = newLevel('', board);
  expect(isLevel({ ...level, modes: ['twin'], speed: 'fast', goal: GOALS.solve })).toBe(true);
  const bad = [{ modes: 'twin' }, { speed: 9 }, { goal: { type: 'eat' } }, { goal: { type: 'constructor' } }];
  expect(bad.filter((terms) => isLevel({ ...level, ...terms }))).toEqual([]);
});

describe('a link to a stage', () => {
  const link = writeDesign(designs[1]);

  it('opens it as it was made, or a stage of the journey', () => {
    expect(linkedStage(link, '').stage).toMatchObject({ title: AWKWARD, opponents: ['medium'], fog: 4 });
    expect(linkedStage({ stage: journey[3].id }, '').stage).toBe(journey[3]);
    expect(linkedStage({ v: '1' }, '')).toBeUndefined();
  });

  it.each([
    [{ ...link, goal: 'eat' }, /needs count/],
    [{ ...link, goal: 'eat-0' }, /needs count/],
    [{ ...link, goal: 'score-5-5-5' }, /needs points and seconds/],
    [{ ...link, goal: 'fly-3' }, /goal must be one of/],
    [{ ...link, goal: undefined }, /needs a goal/],
    [{ ...link, modes: 'magnet,portals' }, /modes that go together/],
    [{ ...link, ghost: 'cut' }, /replay/],
    [{ stage: 'nowhere' }, /stage must be one of/],
  ])('says what is wrong (%#)', (params, reason) => {
    expect(() => linkedStage(params, '')).toThrow(reason);
  });
});
