import { type Direction, DIRECTIONS, type Turn } from '../state/direction';
import { HISTORIES, INPUTS } from './format';
import { inputContext } from './model';
import { readBit, type Reader } from './reader';

interface Seat {
  last: number;
  history: number;
}

/** Gives a heading, or -1 for no input. */
function readInput(reader: Reader, seat: Seat): number {
  const context = inputContext(seat.history);
  seat.history = (seat.history * INPUTS) % HISTORIES;
  if (!readBit(reader, context)) return -1;
  const odd = readBit(reader, context + 2);
  const spin = odd + 2 * readBit(reader, context + 4 + 2 * odd);
  seat.history += spin + 1;
  return (seat.last = (seat.last + spin) & 3);
}

const directionOrNone = (heading: number): Direction | undefined =>
  heading < 0 ? undefined : DIRECTIONS[heading];

/**
 * Gives a function that reads the next move's turn. Equal turns of several players share one frozen array, to keep
 * memory small.
 */
export function turnReader(reader: Reader, players: number): () => Turn {
  const seats = Array.from({ length: players }, (): Seat => ({ last: 0, history: 0 }));
  if (players === 1) return () => directionOrNone(readInput(reader, seats[0]!));
  const shared = new Map<number, Turn>();
  return () => {
    let key = 0;
    for (let seat = 0; seat < players; seat++) key |= (readInput(reader, seats[seat]!) + 1) << (3 * seat);
    if (key && !shared.has(key)) shared.set(key, unpack(key, players));
    return shared.get(key);
  };
}

const unpack = (key: number, players: number): Turn =>
  Object.freeze(Array.from({ length: players }, (_, seat) => directionOrNone(((key >> (3 * seat)) & 7) - 1)));
