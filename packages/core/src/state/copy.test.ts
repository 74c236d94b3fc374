import { expect, test } from 'vitest';
import { createGame, step } from '..';

test("a step copies all of a mode's memory, and what was one thing stays one", () => {
  class Tally {
    count = 1;
  }
  function setup() {
    const tally = new Tally();
    const memory = {
      list: [tally],
      byCell: new Map([[3, tally]]),
      seen: new Set([tally]),
      heat: Uint8Array.of(1, 2),
      nothing: null,
    };
    return Object.assign(memory, { self: memory });
  }
  const game = createGame({ modes: [{ name: 'keeper', setup }] });
  const copy = step(game).memory[0] as ReturnType<typeof setup>;
  expect(copy).toStrictEqual(setup());
  expect(copy.self).toBe(copy);
  expect(copy.byCell.get(3)).toBe(copy.list[0]);
  expect(copy.seen.has(copy.list[0]!)).toBe(true);

  copy.list.pop()!.count++;
  copy.byCell.clear();
  copy.seen.clear();
  copy.heat.fill(0);
  expect(game.memory[0]).toStrictEqual(setup());
});
