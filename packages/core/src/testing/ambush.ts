// What "no death comes without warning" means.
//
// Before a move, a player can see which ways are clear. Take any that is, for that move and two more. After the
// move, the same two turns must still be clear, so whatever appears leaves two moves in which to react. The
// exceptions were there to be seen too, and `wasForeseeable` lists them. Besides, a snake is struck only on a
// cell that has shown harm for three moves, and one that is put back or turned round faces a clear way.
import {
  canTurn,
  cellAt,
  type CellIndex,
  cellOf,
  headingAt,
  indexOf,
  isWayClear,
  lookAhead,
  meaningOf,
  type Move,
  opposite,
  type Snake,
  tileAt,
  tilesAt,
} from '../board';
import type { Game } from '../index';

const HEADINGS = [0, 1, 2, 3];
const MOVES_OF_WARNING = 3;

const showsHarm = (game: Game, cell: CellIndex) =>
  tilesAt(game, cell).some((tile) => meaningOf(game, tile) === 'harmful');

const hasFallen = (before: Game, after: Game, { index }: Snake) =>
  after.snakes[index]!.lives < before.snakes[index]!.lives;

const endsOf = (snake: Snake) => [snake.target, cellAt(snake, 0), cellAt(snake, snake.size - 1)];

function wasForeseeable(past: readonly Game[], after: Game, seen: Move[], met: Move[]): boolean {
  const before = past[0]!;
  const { snake } = met.at(-1)!;
  const cells = [...seen, ...met].map(({ to }) => to);
  const isOnTheWay = (cell: CellIndex) => cells.includes(cell);
  const goingOn = after.snakes.filter((other) => other.lives && !hasFallen(before, after, other));
  return (
    // A head has moved in or through, a tail has stayed, or a rival has eaten what lay on the way.
    goingOn.some((other) => [other, before.snakes[other.index]!].flatMap(endsOf).some(isOnTheWay)) ||
    after.events.some((event) => event.type === 'eat' && isOnTheWay(indexOf(after, event.cell))) ||
    // The cell was marked, or the HUD counted an effect down.
    past.every((game) => showsHarm(game, cells.at(-1)!)) ||
    before.effects.some(({ seat, until }) => seat === snake.seat && until === after.tick) ||
    // A tile that was there has turned the snake the way that it points, towards something a move further on.
    (met.length > 1 && tilesAt(before, met[0]!.from).some(({ heading }) => heading === met[0]!.heading)) ||
    // The bun beside its own neck is the rule itself: the snake has turned back on itself.
    (seen[1]!.heading === opposite(headingAt(snake, 0)) && !!tileAt(after, seen[1]!.to, 'bun'))
  );
}

/** The moves that some turns give, up to the first that is stopped. */
function follow(game: Game, index: number, start: Pick<Move, 'to' | 'heading'>, turns: number[]): Move[] {
  const moves: Move[] = [];
  for (const turn of turns) {
    const last = moves.at(-1);
    if (last?.stop) break;
    const from = last ?? start;
    moves.push(
      lookAhead(game, game.snakes[index]!, turn === opposite(from.heading) ? from.heading : turn, from),
    );
  }
  return moves;
}

function closedWay(past: readonly Game[], after: Game, snake: Snake): string | undefined {
  const start = { to: cellAt(snake, 0), heading: headingAt(snake, 0) };
  for (const first of HEADINGS) {
    for (const second of first === opposite(start.heading) ? [] : HEADINGS) {
      if (second === opposite(first)) continue;
      const met = follow(after, snake.index, start, [first, second]);
      const { stop, stoppedBy, to } = met.at(-1)!;
      if (!stop) continue;
      const seen = follow(past[0]!, snake.index, start, [first, second]);
      if (seen.at(-1)!.stop || wasForeseeable(past, after, seen, met)) continue;
      return `${stoppedBy ?? stop} at ${JSON.stringify(cellOf(after, to))} closes a way, ${met.length} moves ahead`;
    }
  }
}

function badStart(game: Game, snake: Snake): string | undefined {
  const { stop, stoppedBy } = lookAhead(game, snake, snake.heading);
  const hasChoice = HEADINGS.some((way) => canTurn(snake, way) && isWayClear(game, snake, way));
  if (stop && hasChoice) return `it is set down facing ${stoppedBy ?? stop}`;
}

function unmarkedStrike(past: readonly Game[], after: Game, snake: Snake): string | undefined {
  const was = past[0]!.snakes[snake.index]!;
  const crash = after.events.find((event) => event.type === 'crash' && event.snake === snake.index);
  if (crash?.type !== 'crash' || !crash.thing) return;
  const wasShown = HEADINGS.some((way) => lookAhead(past[0]!, was, way).stoppedBy === crash.thing);
  if (wasShown || past.every((game) => showsHarm(game, indexOf(game, crash.cell)))) return;
  return `${crash.thing} strikes an unmarked cell`;
}

function ambushOf(past: readonly Game[], after: Game, snake: Snake): string | undefined {
  const before = past[0]!;
  const strike = unmarkedStrike(past, after, snake);
  if (strike || !snake.lives || after.status !== 'playing') return strike;
  const expectedHead = snake.waiting ? cellAt(before.snakes[snake.index]!, 0) : snake.target;
  const isSetDown = hasFallen(before, after, snake) || cellAt(snake, 0) !== expectedHead;
  return isSetDown ? badStart(after, snake) : closedWay(past, after, snake);
}

/** Give it each state of a game in turn, as `step` makes them. It lists the ambushes of the last move. */
export function watchForAmbush(start: Game): (after: Game) => string[] {
  let past = [start];
  return (after) => {
    // Where nothing kills, nothing needs a warning.
    const snakes = after.rules.modes.some(({ harmless }) => harmless) ? [] : after.snakes;
    const found = snakes.flatMap((snake) => {
      const ambush = ambushOf(past, after, snake);
      return ambush ? `move ${after.tick}, snake ${snake.index}: ${ambush}` : [];
    });
    past = [after, ...past].slice(0, MOVES_OF_WARNING);
    return found;
  };
}
