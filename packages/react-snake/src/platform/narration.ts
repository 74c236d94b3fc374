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
import type { GameResult } from '../controller/state';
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

/** The cells right and down from one cell to another, the shorter way round where the edges wrap. */
function offset(game: Game, from: CellIndex, to: CellIndex): [number, number] {
  const start = cellOf(game, from);
  const end = cellOf(game, to);
  const shortest = (cells: number, side: number): number =>
    game.wraps ? cells - side * Math.round(cells / side) : cells;
  return [shortest(end.x - start.x, game.width), shortest(end.y - start.y, game.height)];
}

/** Where the nearest thing of each kind is. */
function bearings(text: Locale, game: Game, snake: Snake): string[] {
  const things = [
    ...game.items,
    // Paired food is a portal too.
    ...[
      ...game.portals.keys(),
      ...game.items.flatMap(({ pair, cell }) => (pair === undefined ? [] : cell)),
    ].map((cell) => ({ name: 'portal', cell })),
    ...game.snakes
      .filter((other) => other.lives && other.seat !== snake.seat)
      .map((other) => ({ name: 'rival', cell: cellAt(other, 0) })),
  ];
  // Food comes first, whatever order the items are in.
  const nearest = new Map<string, [number, number] | undefined>([['food', undefined]]);
  const moves = ([x, y]: [number, number]): number => Math.abs(x) + Math.abs(y);
  for (const { name, cell } of things) {
    const way = offset(game, cellAt(snake, 0), cell);
    const known = nearest.get(name);
    if (!known || moves(way) < moves(known)) nearest.set(name, way);
  }
  const leg = (cells: number, back: string, forth: string): string[] =>
    cells ? [fill(text.distance, { n: Math.abs(cells), direction: cells < 0 ? back : forth })] : [];
  return [...nearest].flatMap(([name, way]) => {
    const legs = way && [...leg(way[0], text.left, text.right), ...leg(way[1], text.up, text.down)];
    return legs ? fact(text, text.things[name] ?? name, legs.join(text.comma)) : [];
  });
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
