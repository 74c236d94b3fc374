import { type CellIndex, type Heading, lengthOf } from '../../board';
import type { Game } from '../../index';
import type { Mood } from '../general/mood';
import { clearTurns, headsAfter, look, type View } from '../general/view';
import type { Senses } from '../general/senses';

/** After this many moves without food, per cell of the board, a snake stops giving way. So a standoff ends. */
const PATIENCE = 1;

export const isStarving = ({ room }: Game, { hunger }: Mood): boolean => hunger > PATIENCE * room;

export const rivalSeats = ({ snakes, rules }: Game, seat: number): number[] =>
  snakes.flatMap((snake) =>
    snake.index < rules.players && snake.seat !== seat && snake.lives ? snake.seat : [],
  );

/** Whether a meeting of heads would leave the seat's snake alive. */
export const outweighs = ({ snakes }: Game, seat: number, rival: number): boolean =>
  lengthOf(snakes[seat]!) > lengthOf(snakes[rival]!);

/** The clear turns that no rival can punish by taking the same cell. If there are none, all the clear ones. */
export function waryTurns(senses: Senses, view: View): Heading[] {
  const { game, team } = view;
  const { seat } = team[0]!;
  const threatened: CellIndex[] = rivalSeats(game, seat)
    .filter((rival) => !outweighs(game, seat, rival))
    .flatMap((rival) => {
      const theirs = look(game, rival, senses.other);
      return [...theirs.heads, ...theirs.turns.flatMap((turn) => headsAfter(theirs, theirs.heads, turn))];
    });
  const clear = clearTurns(view);
  const wary = clear.filter(
    (turn) => !headsAfter(view, view.heads, turn).some((cell) => threatened.includes(cell)),
  );
  return wary.length ? wary : clear;
}
