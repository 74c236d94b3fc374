import { fill } from '../locales/fill';
import type { Wording } from '../locales/locale';

/** Who plays. The runtime's state is one. */
export interface Seating {
  /** One entry per seat. */
  players: readonly unknown[];
  personSeats: readonly number[];
}

/** The seating of a replay, from its number of players and the seats that bots steered. */
export function seatingOf(seats: number, bots: readonly number[] = []): Seating {
  const players = [...Array(seats).keys()];
  return { players, personSeats: players.filter((seat) => !bots.includes(seat)) };
}

/** People and bots are counted apart, so that "Player 1" always has the first set of keys. */
export function seatName(text: Wording, { players, personSeats }: Seating, seat: number): string {
  const own = text.names?.[seat];
  if (own) return own;
  const person = personSeats.indexOf(seat);
  if (person >= 0) return personSeats.length > 1 ? fill(text.player, { n: person + 1 }, text.lang) : text.you;
  const botSeats = [...players.keys()].filter((each) => !personSeats.includes(each));
  return botSeats.length > 1 ? fill(text.botNumber, { n: botSeats.indexOf(seat) + 1 }, text.lang) : text.bot;
}
