import { minBy } from 'es-toolkit/array';
import { type Heading, lengthOf } from '../../board';
import { escapeAfter, TRAPPED } from '../general/escape';
import { forage, safeMeal } from '../general/forage';
import type { Mood } from '../general/mood';
import type { Senses } from '../general/senses';
import { bestTargets } from '../general/targets';
import { harms, look, type View } from '../general/view';
import { soundTurns } from '../trial/lifeline';
import { boldTurns, isStarving, outweighs, rivalSeats, waryTurns } from './rivals';

/** What each thing is worth, as a share of the board. */
const WORTH = { foodItWins: 0.15, otherFood: 0.01, harm: -0.5, trap: -2 };
/** A territory of fewer cells than this, per segment, is one that a rival could close. */
const ELBOW_ROOM = 1.5;
/** The moves for which it tries out what the modes will do. */
const FORESIGHT = 12;
/** A territory is an estimate, for which the modes' say in far moves is not worth its price. */
const ROUGH = { rough: true };

/** Marks the first move on which the seat would lose each cell to a rival. 0 means never. */
function markClaims(senses: Senses, { game, team, tailsStay }: View): void {
  const { search, claims } = senses;
  const { seat } = team[0]!;
  claims.fill(0);
  for (const rival of rivalSeats(game, seat)) {
    const theirs = look(game, rival, senses.other, tailsStay);
    const grace = outweighs(game, seat, rival) ? 1 : 0;
    search.spread(
      theirs,
      theirs.turns,
      (cell, move, opens) => {
        if (opens > move) return 'skip';
        claims[cell] = Math.min(claims[cell] || Infinity, move + grace);
        return 'enter';
      },
      ROUGH,
    );
  }
}

/** The cells that the seat gets to before any rival after this turn, and whether food is among them. */
function territory({ search, claims }: Senses, view: View, turn: Heading): { cells: number; fed: boolean } {
  const wanted = bestTargets(view.game, view.team[0]!).map(({ cell }) => cell);
  let fed = false;
  search.spread(
    view,
    [turn],
    (cell, move, opens) => {
      if (opens > move || (claims[cell] && claims[cell] <= move)) return 'skip';
      fed ||= wanted.includes(cell);
      return 'enter';
    },
    ROUGH,
  );
  return { cells: search.reached, fed };
}

/**
 * Takes the food that it can win, and otherwise as much of the board as it can, which squeezes its rivals.
 */
export function hard(senses: Senses, view: View, mood: Mood): Heading | undefined {
  const { game, team } = view;
  const sound = soundTurns(senses, view, FORESIGHT, mood);
  if (isStarving(mood)) return forage(senses, view, boldTurns(view, sound, mood), mood)[0];
  const turns = waryTurns(senses, view, sound);
  const toFood = safeMeal(senses, view, turns, mood)?.[0];
  const roomNeeded = ELBOW_ROOM * lengthOf(team[0]!);
  markClaims(senses, view);
  return minBy(turns, (turn) => {
    const { cells, fed } = territory(senses, view, turn);
    const cramped = Math.max(1 - cells / roomNeeded, 0);
    // Half a cell of chance breaks ties.
    let worth = (cells + mood.roll(2) / 2) / game.room - cramped;
    if (turn === toFood) worth += fed ? WORTH.foodItWins : WORTH.otherFood;
    if (harms(view, turn)) worth += WORTH.harm;
    if (cramped && escapeAfter(senses, view, [turn]).safety === TRAPPED) worth += WORTH.trap;
    return -worth;
  });
}
