import { refuse } from '../rules/error';
import type { Mode } from '../rules/mode';
import { bonus, bricks, cheese, mirror, peaceful, poison, portals, runaway, statues, twin } from '../modes';
import { hashText, randomBelow } from '../state/random';
import type { Cell, Rules } from '../rules/rules';

const MS_PER_DAY = 86_400_000;

/** Each day's main mode, in turn. There are eleven, so a weekday does not always get the same. */
const twists = (): Mode[][] => [
  [portals],
  [bricks],
  [runaway],
  [twin],
  [peaceful],
  [poison],
  [cheese],
  [mirror],
  [bonus],
  [statues],
  [],
];

const SIZES = [
  [16, 14],
  [18, 16],
  [20, 16],
  [22, 18],
] as const;

/**
 * The walls of the top left quarter, as offsets from (3, 2); the other quarters reflect them. They leave no
 * dead end, and keep the middle rows clear for the start.
 */
const PATTERNS = [
  [],
  [
    [0, 0],
    [1, 0],
    [0, 1],
    [1, 1],
  ],
  [
    [0, 0],
    [1, 0],
    [2, 0],
    [0, 1],
    [0, 2],
  ],
  [
    [0, 1],
    [1, 1],
    [2, 1],
    [3, 1],
  ],
  [
    [0, 0],
    [3, 2],
  ],
] as const;

const SPEEDS = [6, 7, 8, { base: 6, add: 0.5, every: 4, max: 11 }] as const;

/** Mirrored snakes are hard to follow, and a twin's far end is hard to find, at any more than this. */
const GENTLE_SPEED = 6;
const RACE_SECONDS = 90;

function dayOf(date: unknown): string {
  const isDate = typeof (date as Date | undefined)?.getTime === 'function';
  const given = typeof date === 'string' ? date.trim() : undefined;
  const day = new Date(isDate ? (date as Date) : `${given}T00:00Z`).toJSON()?.slice(0, 10);
  // Some engines read 30 February as a day in March, so the text must come back unchanged.
  return /^\d{4}-\d\d-\d\d$/.test(day) && (isDate || day === given)
    ? day
    : refuse('date', 'a valid Date, or a day of the calendar written YYYY-MM-DD', date);
}

function wallsOf(pattern: (typeof PATTERNS)[number], width: number, height: number): Cell[] {
  return pattern.flatMap(([across, down]) =>
    [3 + across, width - 4 - across].flatMap((x) => [2 + down, height - 3 - down].map((y) => ({ x, y }))),
  );
}

/** The same challenge for everyone on a day, with no server. A `Date` counts as its day in UTC. */
export function dailyRules(date: Date | string): Rules {
  const day = dayOf(date);
  const seed = `daily ${day}`;
  const source = { random: hashText(seed) };
  const pick = <T>(options: readonly T[]): T => options[randomBelow(source, options.length)]!;

  const cycle = twists();
  const twist = cycle.at((Date.parse(day) / MS_PER_DAY) % cycle.length)!;
  const modes = [...new Set<Mode>([...twist, ...pick<Mode[]>([[], [], [bonus], [poison], [runaway]])])];
  const [width, height] = pick(SIZES);
  const speed = pick(SPEEDS);
  // Nothing else ends a peaceful game, and a day with no main mode is a race against the clock.
  const isRace = !twist.length || modes.includes(peaceful);
  return {
    seed,
    width,
    height,
    edges: pick(['solid', 'solid', 'wrap'] as const),
    speed: modes.includes(mirror) || modes.includes(twin) ? GENTLE_SPEED : speed,
    foodCount: pick(isRace ? [3, 5] : [1, 1, 2, 3]),
    walls: wallsOf(pick(PATTERNS), width, height),
    modes,
    ...(isRace && { timeLimit: RACE_SECONDS }),
  };
}
