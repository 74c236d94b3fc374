import type { Game } from '@snakekit/core';
import { fill } from '../locales/fill';
import type { GameStrings } from '../locales/locale';
import type { GameResult, RuntimeState } from '../runtime/state';

type Seating = Pick<RuntimeState, 'players' | 'personSeats'>;

export const fact = (text: GameStrings, name: string, value: string | number): string =>
  fill(text.fact, { name, value });

export const keysHint = (text: GameStrings, people: number): string =>
  people > 1
    ? [text.player1Hint, text.player2Hint, text.player3Hint, text.player4Hint].slice(0, people).join(' ')
    : text.keysHint;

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

/** The heading of the result screen. */
export function outcomeText(text: GameStrings, seating: Seating, result: GameResult, game: Game): string {
  const { won, reason, score, scores, winner, ghostScore } = result;
  if (scores.length > 1) return winnerText(text, seating, winner);
  if (ghostScore === score) return text.draw;
  if (ghostScore !== undefined) return score > ghostScore ? text.beatGhost : text.ghostWins;
  if (won) return game.rules.winLength < game.room && reason === 'length' ? text.longEnough : text.won;
  return reason === 'time' ? text.timeUp : text.over;
}

export interface NamedScore {
  name: string;
  score: number;
  seat?: number;
}

/** Each score of a result, with whose it is. */
export function namedScores(text: GameStrings, seating: Seating, result: GameResult): NamedScore[] {
  const { score, scores, ghostScore } = result;
  if (scores.length > 1) {
    return scores.map((each, seat) => ({ name: seatName(text, seating, seat), score: each, seat }));
  }
  if (ghostScore === undefined) return [{ name: text.score, score }];
  return [
    { name: seatName(text, seating, 0), score },
    { name: text.ghost, score: ghostScore },
  ];
}
