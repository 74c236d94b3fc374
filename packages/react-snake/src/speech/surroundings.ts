import type { Game } from '@snakekit/core';
import {
  canTurn,
  cellAt,
  type CellIndex,
  cellOf,
  directionOf,
  type Heading,
  isFood,
  itemAt,
  lookAhead,
  meaningOf,
  type Move,
  type Snake,
  snakesOf,
  thingOf,
  tilesAt,
} from '@snakekit/core/board';
import { fill } from '../locales/fill';
import type { GameStrings } from '../locales/locale';
import { fact, labelOf } from './narration';

/** Something worth telling the way to. */
interface Landmark {
  readonly name: string;
  readonly cell: CellIndex;
  readonly heading?: Heading;
  /** An item's own text, which is told in place of the name. */
  readonly label?: string | undefined;
}

/** More than these would take too long to hear. */
const MOST_LABELS = 8;

/** Food comes first. A tile that is mere floor and has no label is decoration. */
function landmarks(game: Game, seat: number): Landmark[] {
  const { items, tiles, portals, snakes } = game;
  const foods = items.filter(isFood);
  const pairedFoods = foods.filter(({ pair }) => pair !== undefined).map(({ cell }) => cell);
  const matters = ({ name }: Landmark): boolean => {
    const { label, meaning } = thingOf(game, name)!;
    return !!label || meaning !== 'floor';
  };
  return [
    ...foods.map(({ cell, kind = 'food', label }) => ({ name: kind, cell, label })),
    ...items.filter((item) => !isFood(item)),
    ...[...tiles.values()].flat().filter(matters),
    ...[...portals.keys(), ...pairedFoods].map((cell) => ({ name: 'portal', cell })),
    ...snakes
      .filter((other) => other.lives && other.seat !== seat)
      .map((other) => ({ name: 'rival', cell: cellAt(other, 0) })),
  ];
}

/** Where the labelled things and the nearest of each other kind are, the shorter way round where the edges wrap. */
function bearings(text: GameStrings, game: Game, snake: Snake, places: readonly Landmark[]): string[] {
  const head = cellOf(game, cellAt(snake, 0));
  const shortest = (cells: number, side: number): number =>
    game.wraps ? cells - side * Math.round(cells / side) : cells;
  const leg = (cells: number, back: string, forth: string): string[] =>
    cells
      ? [fill(text.distance, { n: Math.abs(cells), direction: cells < 0 ? back : forth }, text.lang)]
      : [];

  const ways = places.map((place) => {
    const { x, y } = cellOf(game, place.cell);
    const across = shortest(x - head.x, game.width);
    const down = shortest(y - head.y, game.height);
    return { ...place, across, down, moves: Math.abs(across) + Math.abs(down) };
  });
  const labelled = ways.filter(({ label }) => label).sort((a, b) => a.moves - b.moves);
  const nearest = new Map<string, (typeof ways)[number]>();
  for (const way of ways) {
    if (!way.label && way.moves < (nearest.get(way.name)?.moves ?? Infinity)) nearest.set(way.name, way);
  }

  return [...labelled.slice(0, MOST_LABELS), ...nearest.values()].map(
    ({ name, label, moves, across, down, heading }) => {
      const parts = moves
        ? [...leg(across, text.left, text.right), ...leg(down, text.up, text.down)]
        : [text.here];
      if (heading !== undefined) parts.push(fill(text.pointing, { direction: text[directionOf(heading)] }));
      return fact(text, label || labelOf(text, game, name), parts.join(text.comma));
    },
  );
}

/** Where the items with labels are, such as the answers to a question. */
export const labelBearings = (text: GameStrings, game: Game, seat: number): string[] =>
  bearings(
    text,
    game,
    game.snakes[seat]!,
    game.items.filter(({ label }) => label),
  );

/** The name of what a move would hit, or had better not meet. */
function dangerOf(game: Game, { to, stop, stoppedBy }: Move): string | undefined {
  if (stop) return stoppedBy ?? (stop === 'body' ? 'snake' : 'wall');
  return [itemAt(game, to), ...tilesAt(game, to)].find(
    (thing) => thing && meaningOf(game, thing) === 'harmful',
  )?.name;
}

/** One fact that lists the turns of which `remark` has something to say, or nothing if there are none. */
function turnsFact(
  text: GameStrings,
  name: string,
  snake: Snake,
  remark: (turn: Heading) => string | undefined,
): string {
  const remarks = [0, 1, 2, 3].flatMap((turn) => {
    const thing = canTurn(snake, turn) && remark(turn);
    return thing ? fill(text.obstacle, { direction: text[directionOf(turn)], thing }) : [];
  });
  return remarks.length ? fact(text, name, remarks.join(text.comma)) : '';
}

/** What a player who cannot see the board needs for the next move. */
export function surroundings(text: GameStrings, game: Game, seat: number): string[] {
  const snake = game.snakes[seat]!;
  return [
    ...bearings(text, game, snake, landmarks(game, seat)),
    ...game.effects
      .filter((effect) => effect.seat === seat)
      .map(({ name, until }) =>
        fact(text, labelOf(text, game, name), fill(text.movesLeft, { n: until - game.tick }, text.lang)),
      ),
    turnsFact(text, text.overruled, snake, (turn) => {
      const { heading } = lookAhead(game, snake, turn);
      return heading === turn ? undefined : text[directionOf(heading)];
    }),
    turnsFact(text, text.blocked, snake, (turn) => {
      const danger = snakesOf(game, seat)
        .map((own) => dangerOf(game, lookAhead(game, own, (turn + own.spin) & 3)))
        .find(Boolean);
      return danger && labelOf(text, game, danger);
    }),
    fact(text, text.heading, text[directionOf(snake.heading)]),
  ];
}
