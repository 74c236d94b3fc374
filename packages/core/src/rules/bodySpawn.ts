import { isOpen, OPEN } from '../move/spawn';
import { headingOfSegment, segment } from '../state/body';
import { DOWN, type Heading, LEFT, RIGHT, UP } from '../state/direction';
import { indexOf, neighbor } from '../state/grid';
import type { GameState, Spawn } from '../state/state';
import { refuse } from './error';
import type { Cell } from './rules';

/** A start that is given cell by cell, head first. */
export function bodySpawn(game: GameState, body: readonly Cell[], field: string): Spawn {
  const taken = new Uint8Array(game.grid.length);
  let heading: Heading = RIGHT;
  const segments = body.map((part, index) => {
    const cell = indexOf(game, part);
    if (taken[cell] || !isOpen(game, cell)) refuse(`${field}.body[${index}]`, OPEN, part);
    taken[cell] = 1;
    const next = body[index + 1];
    if (next) {
      const from = indexOf(game, next);
      // On a wrapping board two cells wide there are two ways across; the direct one comes first.
      heading =
        (cell < from ? [UP, LEFT, DOWN, RIGHT] : [DOWN, RIGHT, UP, LEFT]).find(
          (way) => neighbor(game, from, way) === cell,
        ) ?? refuse(`${field}.body[${index + 1}]`, 'next to the cell before it', next);
    }
    return segment(cell, heading);
  });
  return { segments, coil: 0, heading: headingOfSegment(segments[0]!) };
}
