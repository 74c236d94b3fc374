import {
  canTurn,
  DIRECTIONS,
  itemAt,
  lookAhead,
  meaningOf,
  type Move,
  opposite,
  randomBelow,
  snakesOf,
} from '../board';
import type { Direction, Game } from '../index';

const MOST_PLACES = 500;

/** A turn, and where it should take each of the seat's snakes. */
interface Step {
  readonly turn: number;
  readonly moves: readonly Move[];
  readonly before?: Step;
}

const follow = (game: Game, seat: number, turn: number, before?: Step): Move[] =>
  snakesOf(game, seat).map((snake, index) =>
    lookAhead(game, snake, (turn + snake.spin) & 3, before?.moves[index]),
  );

function verdictOn(game: Game, moves: readonly Move[]): 'bad' | 'goal' | 'open' {
  if (moves.some(({ stop }) => stop) || moves[0]!.to === moves[1]?.to) return 'bad';
  for (const { to, heading } of moves) {
    const item = itemAt(game, to);
    if (item && meaningOf(game, item) === 'wanted')
      return (item.heading ?? heading) === heading ? 'goal' : 'bad';
  }
  return 'open';
}

/** The shortest way to something wanted, last step first, or else the longest way that was found. */
function search(game: Game, seat: number): Step[] {
  const snake = game.snakes[seat]!;
  const seen = new Set<number>();
  const queue: (Step | undefined)[] = [undefined];
  let last: Step | undefined;
  searching: for (const before of queue) {
    for (let turn = 0; turn < 4; turn++) {
      if (before ? turn === opposite(before.moves[0]!.heading) : !canTurn(snake, turn)) continue;
      const moves = follow(game, seat, turn, before);
      const verdict = verdictOn(game, moves);
      const place = moves[0]!.to * game.grid.length + (moves[1]?.to ?? 0);
      if (verdict === 'bad' || (verdict === 'open' && seen.has(place))) continue;
      seen.add(place);
      queue.push((last = { turn, moves, before }));
      if (verdict === 'goal' || seen.size > MOST_PLACES) break searching;
    }
  }
  const plan: Step[] = [];
  for (let step = last; step; step = step.before) plan.push(step);
  return plan;
}

function holds(game: Game, seat: number, step: Step | undefined): boolean {
  if (!step) return false;
  const moves = follow(game, seat, step.turn);
  const asPlanned = ({ from, came, to }: Move, index: number) =>
    from === step.moves[index]!.from && came === step.moves[index]!.came && to === step.moves[index]!.to;
  return moves.every(asPlanned) && verdictOn(game, moves) !== 'bad';
}

/**
 * A player for every seat that knows only `lookAhead` and the meanings of things. It takes the shortest way to
 * what is wanted with no thought for what comes after, and slips once in `slipEvery` moves, so it crashes too.
 */
export function createSeeker(seed: number, slipEvery = 40): (game: Game) => (Direction | undefined)[] {
  const source = { random: seed };
  const plans: Step[][] = [];
  return (game) =>
    game.snakes.slice(0, game.rules.players).map(({ seat, lives }) => {
      if (!lives || !randomBelow(source, slipEvery)) return DIRECTIONS[randomBelow(source, 5)];
      const hasNews = game.events.some(({ type }) => type === 'item');
      if (hasNews || !holds(game, seat, plans[seat]?.at(-1))) plans[seat] = search(game, seat);
      return DIRECTIONS[plans[seat]!.pop()?.turn ?? randomBelow(source, 4)];
    });
}
