import type { CellIndex } from '../../board';
import type { Fit } from './fit';
import { ACROSS, AROUND, exit } from './lattice';

/** Skips ahead on a route wherever a street allows it and the tail will still have left in time. */
export function withShortcuts({ lattice, body }: Fit, route: readonly CellIndex[]): CellIndex[] {
  const moveTo = new Int32Array(lattice.width * lattice.height);
  route.forEach((cell, index) => (moveTo[cell] = index + 1));

  // For each move, by how many moves it and all those after it could come sooner.
  const spareTime = new Int32Array(route.length + 2).fill(route.length);
  body.forEach((cell, index) => {
    const move = moveTo[cell]!;
    if (move) spareTime[move] = move - (body.length - index);
  });
  for (let move = route.length; move > 0; move--) {
    spareTime[move] = Math.min(spareTime[move]!, spareTime[move + 1]!);
  }

  const shorter: CellIndex[] = [];
  for (let cell = body[0]!, move = 0; move < route.length;) {
    const furthest = Math.max(moveTo[exit(lattice, cell, AROUND)]!, moveTo[exit(lattice, cell, ACROSS)]!);
    move = furthest - (shorter.length + 1) <= spareTime[furthest]! ? furthest : move + 1;
    shorter.push((cell = route[move - 1]!));
  }
  return shorter;
}
