// Words for a game against other seats or a ghost.
import { fill } from '../locales/fill';
import type { GameStrings } from '../locales/locale';
import type { GameResult, RuntimeState } from '../runtime/state';

export type Seating = Pick<RuntimeState, 'players' | 'personSeats'>;

export interface NamedScore {
  name: string;
  score: number;
  seat?: number;
}

/** People and bots are counted apart, so that "Player 1" always has the first set of keys. */
export function seatName(text: GameStrings, { players, personSeats }: Seating, seat: number): string {
  const person = personSeats.indexOf(seat);
  if (person >= 0) return personSeats.length > 1 ? fill(text.player, { n: person + 1 }) : text.you;
  const botSeats = [...players.keys()].filter((each) => !personSeats.includes(each));
  return botSeats.length > 1 ? fill(text.botNumber, { n: botSeats.indexOf(seat) + 1 }) : text.bot;
}

function winnerText(text: GameStrings, seating: Seating, winner: number | undefined): string {
  if (winner === undefined) return text.draw;
  const person = seating.personSeats.indexOf(winner);
  if (person < 0) return fill(text.botWins, { name: seatName(text, seating, winner) });
  return seating.personSeats.length > 1 ? fill(text.winner, { n: person + 1 }) : text.won;
}

export function contestOutcome(text: GameStrings, seating: Seating, result: GameResult): string {
  const { score, winner, ghostScore } = result;
  if (ghostScore === undefined || result.scores.length > 1) return winnerText(text, seating, winner);
  if (ghostScore === score) return text.draw;
  return score > ghostScore ? text.beatGhost : text.ghostWins;
}

export function contestScores(text: GameStrings, seating: Seating, result: GameResult): NamedScore[] {
  const { score, scores, ghostScore } = result;
  if (ghostScore === undefined || scores.length > 1) {
    return scores.map((each, seat) => ({ name: seatName(text, seating, seat), score: each, seat }));
  }
  return [
    { name: seatName(text, seating, 0), score },
    { name: text.ghost, score: ghostScore },
  ];
}
