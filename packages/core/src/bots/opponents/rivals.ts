import { cellAt, type CellIndex, type Heading, itemAt, lengthOf } from '../../board';
import type { Game } from '../../index';
import type { Mood } from '../general/mood';
import { headsAfter, look, type View } from '../general/view';
import type { Senses } from '../general/senses';

/**
 * After this many laps without food, a snake stops giving way. So a standoff ends.
 */
const STANDOFF_LAPS = 1;

export const isStarving = ({ laps }: Mood): boolean => laps > STANDOFF_LAPS;

export const rivalSeats = ({ snakes, rules }: Game, seat: number): number[] =>
  snakes.flatMap((snake) =>
    snake.index < rules.players && snake.seat !== seat && snake.lives ? snake.seat : [],
  );

/** Whether a meeting of heads would leave the seat's snake alive. */
export const outweighs = ({ snakes }: Game, seat: number, rival: number): boolean =>
  lengthOf(snakes[seat]!) > lengthOf(snakes[rival]!);

/** The cells where a rival could make the seat crash on the next move. */
function threatsOf(senses: Senses, game: Game, seat: number, rival: number): CellIndex[] {
  const theirs = look(game, rival, senses.other);
  const reach = theirs.turns.flatMap((turn) => headsAfter(theirs, turn));
  // A snake that eats leaves its tail where it is.
  const mayEat = reach.some((cell) => itemAt(game, cell)?.growth);
  return [
    ...(outweighs(game, seat, rival) ? [] : [...theirs.heads, ...reach]),
    ...(mayEat ? theirs.team.map((snake) => cellAt(snake, snake.size - 1)) : []),
  ];
}

/** Those of `turns` that no rival can punish at once. If there are none, all of them. */
export function waryTurns(senses: Senses, view: View, turns: Heading[]): Heading[] {
  const { game, team } = view;
  const { seat } = team[0]!;
  const threats = rivalSeats(game, seat).flatMap((rival) => threatsOf(senses, game, seat, rival));
  const wary = turns.filter((turn) => !headsAfter(view, turn).some((cell) => threats.includes(cell)));
  return wary.length ? wary : turns;
}

/**
 * The turns, whatever rivals may do. Where nothing kills, two heads could block each other for ever,
 * so one gives way by chance.
 */
export function boldTurns(view: View, turns: Heading[], mood: Mood): Heading[] {
  const { waiting, heading } = view.team[0]!;
  const givesWay = waiting && !mood.roll(2);
  return turns.filter((turn) => !givesWay || turn !== heading);
}
