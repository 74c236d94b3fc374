import { cellOfSegment, headingOfSegment, segment } from '../state/body';
import { bodySpawn } from './bodySpawn';
import { startField } from './checkRules';
import { DOWN, type Heading, headingOf, LEFT, opposite, RIGHT, UP } from '../state/direction';
import { refuse } from './error';
import { indexOf, neighbor } from '../state/grid';
import { randomBelow } from '../state/random';
import { fairStart } from './fairStart';
import { findRooms } from './rooms';
import type { Cell, CheckedStart, HeadStart } from './rules';
import { cellsAhead, isOpen, nearestStart, OPEN, putSnake } from '../move/spawn';
import type { CellIndex, GameState, Segment, Spawn } from '../state/state';
import { isVersion1 } from '../state/version1';

const RANDOM_MARGIN = 5;

/** A quarter of the way in, with the far side ahead. Several snakes chase each other round the middle. */
function suitableHead(game: GameState, heading: Heading, length: number): Cell {
  const { width, height } = game;
  const [along, across] = heading === LEFT || heading === RIGHT ? [width, height] : [height, width];
  const ahead = Math.min(Math.max(Math.floor(along / 4), length - 1), along - 2);
  const aside = Math.floor(across / (game.rules.players > 1 ? 4 : 2));
  if (heading === UP) return { x: aside, y: height - 1 - ahead };
  if (heading === RIGHT) return { x: ahead, y: aside };
  if (heading === DOWN) return { x: width - 1 - aside, y: ahead };
  return { x: width - 1 - ahead, y: height - 1 - aside };
}

function namedHead(game: GameState, head: HeadStart['head']): Cell | undefined {
  if (typeof head !== 'string') return head;
  const coordinate = (side: number): number => {
    const margin = Math.min(RANDOM_MARGIN, Math.floor((side - 1) / 2));
    return head === 'center' ? Math.floor(side / 2) : margin + randomBelow(game, side - 2 * margin);
  };
  return { x: coordinate(game.width), y: coordinate(game.height) };
}

/** The headings to either side of each, in the order in which a folding body tries them. */
const SIDEWAYS = [
  [LEFT, RIGHT],
  [DOWN, UP],
  [RIGHT, LEFT],
  [UP, DOWN],
];

/** Lays a body straight back from the head. One that the engine placed folds to and fro when it runs out of room. */
function trail(
  game: GameState,
  head: CellIndex,
  heading: Heading,
  length: number,
  folds: boolean,
): Segment[] {
  const segments: Segment[] = [];
  const taken = new Set(folds ? [head, neighbor(game, head, heading), ...cellsAhead(game)] : [head]);
  const ways = folds ? [heading, opposite(heading), ...SIDEWAYS[heading]!] : [heading];
  let cell = head;
  let lastEntry = heading;
  for (;;) {
    const behind = (way: Heading): CellIndex => neighbor(game, cell, opposite(way));
    const entry =
      segments.length + 1 < length
        ? ways.find((way) => isOpen(game, behind(way)) && !taken.has(behind(way)))
        : undefined;
    segments.push(segment(cell, entry ?? lastEntry));
    if (entry === undefined) return segments;
    lastEntry = entry;
    cell = behind(entry);
    taken.add(cell);
  }
}

const isFixed = (start: CheckedStart): boolean => 'body' in start || typeof start.head === 'object';

/** On an empty board the engine's own places are fair as they are, as each is another turned by quarters. */
const needsFairStarts = (game: GameState): boolean =>
  !isVersion1(game) && (game.room < game.grid.length || game.rules.start.some(isFixed));

function spawnOf(game: GameState, start: CheckedStart, field: string): Spawn {
  if ('body' in start) return bodySpawn(game, start.body, field);
  const size = start.coiled ? 1 : start.length;
  const fixed = isFixed(start);
  const heading = headingOf(start.direction);
  const cell = indexOf(game, namedHead(game, start.head) ?? suitableHead(game, heading, size));
  if (fixed && !isOpen(game, cell)) refuse(`${field}.head`, OPEN, start.head);
  let head = segment(cell, heading);
  if (!start.head && needsFairStarts(game)) head = fairStart(game, cell, heading, size);
  else if (!start.head || !isOpen(game, cell)) head = nearestStart(game, cell, heading);
  const segments = trail(game, cellOfSegment(head), headingOfSegment(head), size, !fixed);
  if (fixed && segments.length < size) {
    refuse(
      `${field}.length`,
      `at most ${segments.length} to fit behind that head, unless coiled is true`,
      size,
    );
  }
  return { segments, coil: start.length - segments.length, heading: headingOfSegment(head) };
}

/** Snakes with cells of their own go first and settle which floor can be reached; the others fit in around them. */
export function addPlayers(game: GameState): void {
  const { start, players } = game.rules;
  const add = (fixed: boolean): void =>
    start.forEach((own, seat) => {
      if (isFixed(own) !== fixed) return;
      if (!game.free) refuse('rules.players', 'few enough to fit on the board', players);
      putSnake(game, spawnOf(game, own, startField(seat, players > 1)), seat).index = seat;
    });
  add(true);
  if (game.room < game.grid.length) findRooms(game);
  add(false);
  game.snakes.sort((a, b) => a.seat - b.seat);
}
