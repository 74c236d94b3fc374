import { cellOfSegment, headingOfSegment } from '../state/body';
import type { Heading } from '../state/direction';
import { emit } from '../state/events';
import { NOWHERE } from '../state/grid';
import type { CellIndex, GameState, Snake, Spawn } from '../state/state';
import { isVersion1 } from '../state/version1';
import { lookAhead } from './lookAhead';
import { cellsNearHeads } from './near';
import { cheapestStart, CRASHING, CROWDING, isOpen, place, TURNING } from './spawn';

/** Its own start, unless that is taken, blocked or under another's nose; otherwise its length, coiled nearby. */
function fairSpawn(game: GameState, snake: Snake, fallen: readonly Snake[]): Spawn {
  const { segments, coil, heading } = snake.spawn;
  const head = cellOfSegment(segments[0]!);
  // Its old body is off the board, so there is no tail that it could follow.
  const coiled = { ...snake, coil: 1 };
  const firstMove = (to: CellIndex, way: Heading) => lookAhead(game, coiled, way, { to, heading: way });
  const survivors = game.snakes.filter((other) => !fallen.includes(other));
  const placed = fallen.slice(0, fallen.indexOf(snake)).filter(({ lives }) => lives);
  const near = cellsNearHeads(game, survivors);
  const ahead = [...survivors, ...placed].map((other) =>
    other.lives ? lookAhead(game, other, other.heading).to : NOWHERE,
  );

  // A wall or an edge ahead was there at the first start too, as the host wished.
  const { stop, stoppedBy } = firstMove(head, heading);
  const isClear = segments
    .map(cellOfSegment)
    .every((cell) => isOpen(game, cell) && !near.has(cell) && !ahead.includes(cell));
  if (isClear && !stoppedBy && stop !== 'body') return snake.spawn;

  for (const cell of cellsNearHeads(game, placed)) near.add(cell);
  const penalty = (cell: CellIndex, way: Heading): number => {
    const crashes = ahead.includes(cell) || firstMove(cell, way).stop;
    return (way === heading ? 0 : TURNING) + (near.has(cell) ? CROWDING : 0) + (crashes ? CRASHING : 0);
  };
  const start = cheapestStart(game, head, penalty);
  if (start === undefined) return snake.spawn;
  return { segments: [start], coil: coil + segments.length - 1, heading: headingOfSegment(start) };
}

/** Puts back those of the fallen snakes that have a life left. */
export function respawn(game: GameState, fallen: readonly Snake[]): void {
  for (const snake of fallen) {
    if (!snake.lives) continue;
    place(game, snake, isVersion1(game) ? snake.spawn : fairSpawn(game, snake, fallen));
    emit(game, { type: 'reshape', snake: snake.index });
  }
}
