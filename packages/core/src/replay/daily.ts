import { refuse } from '../rules/error';
import type { Mode } from '../rules/mode';
import * as builtIn from '../modes';
import { hashText, randomBelow } from '../state/random';
import type { Cell, Rules } from '../rules/rules';

type Name = keyof typeof builtIn;

const MS_PER_DAY = 86_400_000;

/** What the days of some span draw from. People have played these days, so a new mode needs a new season. */
interface Season {
  /** Each day's main mode, in turn. Their number is no multiple of seven, so a weekday does not always get the same. */
  readonly twists: readonly (Name | undefined)[];
  /** One of these is added at random. */
  readonly extras: readonly (Name | undefined)[];
}

const FIRST_SEASON: Season = {
  twists: [
    'portals',
    'bricks',
    'runaway',
    'twin',
    'peaceful',
    'poison',
    'cheese',
    'mirror',
    'bonus',
    'statues',
    undefined,
  ],
  extras: [undefined, undefined, 'bonus', 'poison', 'runaway'],
};

const SECOND_SEASON_BEGINS = '2027-02-01';

/** `trails` is left out: it is made for duels, and a lone snake soon runs out of room. */
const SECOND_SEASON: Season = {
  twists: [
    'hotdog',
    'runaway',
    'bridges',
    'twin',
    'magnet',
    'peaceful',
    'arrows',
    'poison',
    'dimensions',
    'cheese',
    'powerUps',
    'mirror',
    'gates',
    'bonus',
    'shields',
    'statues',
    'locks',
    'portals',
    'mines',
    undefined,
    'crates',
    'bricks',
  ],
  extras: [undefined, undefined, undefined, 'bonus', 'poison', 'runaway', 'magnet', 'powerUps'],
};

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

const clash = (a: Mode, b: Mode): boolean => a === b || !!(a.conflicts?.[b.name] ?? b.conflicts?.[a.name]);

/** The extra mode is dropped where it does not go with the main one. */
function modesOf(twist: Name | undefined, extra: Name | undefined): Mode[] {
  const modes = [twist, extra].flatMap((name): Mode[] => (name ? [builtIn[name]] : []));
  return modes.length > 1 && clash(modes[0]!, modes[1]!) ? modes.slice(0, 1) : modes;
}

/**
 * The same challenge for everyone on a day, with no server. A `Date` counts as its day in UTC. The main mode
 * changes every day: from 2027-02-01 through all the built-in modes but `trails`, and before that through ten.
 * A peaceful day, or one with no main mode, is a 90-second race. Any other input throws a `SnakeError`.
 */
export function dailyRules(date: Date | string): Rules {
  const day = dayOf(date);
  const seed = `daily ${day}`;
  const source = { random: hashText(seed) };
  const pick = <T>(options: readonly T[]): T => options[randomBelow(source, options.length)]!;

  const { twists, extras } = day < SECOND_SEASON_BEGINS ? FIRST_SEASON : SECOND_SEASON;
  const twist = twists.at((Date.parse(day) / MS_PER_DAY) % twists.length);
  const modes = modesOf(twist, pick(extras));
  const [width, height] = pick(SIZES);
  const speed = pick(SPEEDS);
  // Nothing else ends a peaceful game, and a day with no main mode is a race against the clock.
  const isRace = !twist || twist === 'peaceful';
  return {
    seed,
    width,
    height,
    edges: pick(['solid', 'solid', 'wrap'] as const),
    speed: twist === 'mirror' || twist === 'twin' ? GENTLE_SPEED : speed,
    foodCount: pick(isRace ? [3, 5] : [1, 1, 2, 3]),
    // A hot dog is three cells wide, and needs an open board.
    walls: twist === 'hotdog' ? [] : wallsOf(pick(PATTERNS), width, height),
    modes,
    ...(isRace && { timeLimit: RACE_SECONDS }),
  };
}
