import type { Game } from '@snakekit/core';
import {
  canTurn,
  cellAt,
  type CellIndex,
  cellOf,
  destination,
  directionOf,
  type Heading,
  isWayClear,
  itemAt,
  type Snake,
  WALL,
} from '@snakekit/core/board';
import type { GameResult } from '../runtime/state';
import { fill } from '../locales/fill';
import type { Locale } from '../locales/locale';

export const fact = (text: Locale, name: string, value: string | number): string =>
  fill(text.fact, { name, value });

export const keysHint = (text: Locale, people: number): string =>
  people > 1
    ? [text.player1Hint, text.player2Hint, text.player3Hint, text.player4Hint].slice(0, people).join(' ')
    : text.keysHint;

/** The heading of the result screen. */
export function outcomeText(text: Locale, { won, reason, scores, winner }: GameResult, game: Game): string {
  if (scores.length > 1) return winner === undefined ? text.draw : fill(text.winner, { n: winner + 1 });
  if (won) return game.rules.winLength < game.room && reason === 'length' ? text.longEnough : text.won;
  return reason === 'time' ? text.timeUp : text.over;
}

/** Where the nearest thing of each kind is, the shorter way round where the edges wrap. */
function bearings(text: Locale, game: Game, snake: Snake): string[] {
  const head = cellOf(game, cellAt(snake, 0));
  const shortest = (cells: number, side: number): number =>
    game.wraps ? cells - side * Math.round(cells / side) : cells;
  const leg = (cells: number, back: string, forth: string): string | [] =>
    cells ? fill(text.distance, { n: Math.abs(cells), direction: cells < 0 ? back : forth }) : [];
  // Food comes first, whatever order the items are in.
  const facts = new Map([['food', '']]);
  const least: Record<string, number> = {};

  function note(name: string, cell: CellIndex): void {
    const { x, y } = cellOf(game, cell);
    const across = shortest(x - head.x, game.width);
    const down = shortest(y - head.y, game.height);
    const moves = Math.abs(across) + Math.abs(down);
    if (moves >= least[name]!) return;
    least[name] = moves;
    const legs = [leg(across, text.left, text.right), leg(down, text.up, text.down)].flat();
    facts.set(name, fact(text, text.things[name] ?? name, legs.join(text.comma)));
  }

  for (const item of game.items) note(item.name, item.cell);
  for (const cell of game.portals.keys()) note('portal', cell);
  // Paired food is a portal too.
  for (const item of game.items) if (item.pair !== undefined) note('portal', item.cell);
  for (const other of game.snakes)
    if (other.lives && other.seat !== snake.seat) note('rival', cellAt(other, 0));
  return [...facts.values()];
}

/** The name of what a snake would hit, or had better not eat, one move away. */
function dangerAt(game: Game, snake: Snake, heading: Heading): string | undefined {
  const cell = destination(game, cellAt(snake, 0), heading);
  if (cell < 0 || game.grid[cell]! & WALL) return 'wall';
  if (!isWayClear(game, snake, heading)) return 'snake';
  const item = itemAt(game, cell);
  return item?.tone === 'danger' ? item.name : undefined;
}

/** What a player who cannot see the board needs for the next move. */
export function surroundings(text: Locale, game: Game, seat: number): string[] {
  const snake = game.snakes[seat]!;
  const blocked = [0, 1, 2, 3].flatMap((heading) => {
    const danger = game.snakes
      .map(
        (own) =>
          own.seat === seat && canTurn(snake, heading) && dangerAt(game, own, (heading + own.spin) & 3),
      )
      .find(Boolean);
    return danger
      ? fill(text.obstacle, { direction: text[directionOf(heading)], thing: text.things[danger] ?? danger })
      : [];
  });
  return [
    ...bearings(text, game, snake),
    blocked.length ? fact(text, text.blocked, blocked.join(text.comma)) : '',
    fact(text, text.heading, text[directionOf(snake.heading)]),
  ];
}
