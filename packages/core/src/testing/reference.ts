import type { Cell, Direction, Rules, Snapshot } from '../index';

// The rules once more, as plainly as they can be put: lists of cells, searched from end to end.
// It shares no code with the engine. Where the engine may choose, it checks the choice and then adopts it.

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;
const BACK = { up: 'down', down: 'up', left: 'right', right: 'left' } as const;

const same = (a?: Cell, b?: Cell) => !!a && !!b && a.x === b.x && a.y === b.y;
const among = (list: readonly Cell[], cell?: Cell) => list.some((other) => same(other, cell));

function demand(holds: boolean, rule: string) {
  if (!holds) throw new Error(`The engine broke a rule: ${rule}`);
}

/** A folded start faces one way with its neck to the side; `entries` are the ways by which the heads came. */
export function referenceGame(rules: Rules, opening: Snapshot, entries: readonly Direction[]) {
  const { width, height } = opening;
  const {
    walls = [],
    portals = [],
    foodCount = 1,
    speed = 7,
    timeLimit = Infinity,
    winLength = Infinity,
  } = rules;
  const foodAt = [...(rules.foodAt ?? [])];

  function next(from: Cell, direction: Direction): Cell | undefined {
    let cell = { x: from.x + STEPS[direction][0], y: from.y + STEPS[direction][1] };
    if (rules.edges === 'wrap') cell = { x: (cell.x + width) % width, y: (cell.y + height) % height };
    if (cell.x < 0 || cell.y < 0 || cell.x >= width || cell.y >= height) return;
    const pair = portals.find((ends) => among(ends, cell));
    return pair
      ? next(
          pair.find((end) => !same(end, cell))!,
          direction,
        )
      : cell;
  }

  const floor = opening.snakes.map(({ body }) => body[0]!);
  for (const cell of floor) {
    for (const direction of Object.keys(STEPS) as Direction[]) {
      const beyond = next(cell, direction);
      if (beyond && !among(walls, beyond) && !among(floor, beyond)) floor.push(beyond);
    }
  }

  const snakes = opening.snakes.map((snake) => ({ ...snake, score: 0, lives: rules.lives ?? 1 }));
  const cameBy = [...entries];
  const alive = () => snakes.filter(({ lives }) => lives);
  let food: Cell[] = [];
  let status: Snapshot['status'] = 'playing';
  let winner: number | undefined;
  let tick = 0;
  let time = 0;

  function currentSpeed() {
    if (typeof speed === 'number') return speed;
    const { base = 7, add = 1, every = 1, min = 0.01, max = 1e5 } = speed;
    const count = Math.max(
      ...snakes.map((snake) => (speed.by === 'length' ? snake.body.length : snake.score)),
    );
    return Math.min(max, Math.max(min, base + add * Math.floor(count / every)));
  }

  function restock(actual: Snapshot) {
    while (food.length < foodCount) {
      const free = floor.filter((cell) => !among([...food, ...alive().flatMap(({ body }) => body)], cell));
      if (!free.length) return;
      const listed = foodAt.shift();
      const cell = among(free, listed) ? listed! : actual.food[food.length]!;
      demand(among(free, cell), 'food appears on a free cell that can be reached');
      food.push(cell);
    }
  }

  function end(rank: (snake: (typeof snakes)[0]) => number, contenders = alive()) {
    const best = contenders.filter((snake) => contenders.every((other) => rank(other) <= rank(snake)));
    winner = best.length === 1 ? snakes.indexOf(best[0]!) : undefined;
    status = winner === undefined ? 'over' : 'won';
  }

  const around = (cell: Cell) => (Object.keys(STEPS) as Direction[]).flatMap((way) => next(cell, way) ?? []);

  /** Two moves round each head that has survived, and the cell ahead of each that has been put back. */
  function underNoses(fallen: readonly object[], absent: readonly object[]): Cell[] {
    return alive().flatMap((snake) => {
      const head = snake.body[0]!;
      if (fallen.includes(snake)) return absent.includes(snake) ? [] : (next(head, snake.direction) ?? []);
      return around(head).flatMap((cell) => [cell, ...around(cell)]);
    });
  }

  function respawn(seat: number, actual: Snapshot, fallen: readonly object[], absent: readonly object[]) {
    const taken = alive().flatMap((snake) => (absent.includes(snake) ? [] : snake.body));
    let { body, direction } = opening.snakes[seat]!;
    cameBy[seat] = entries[seat]!;
    const shunned = [...taken, ...underNoses(fallen, absent)];
    if (body.some((cell) => among(shunned, cell)) || among(taken, next(body[0]!, direction))) {
      const moved = actual.snakes[seat]!;
      demand(
        among(floor, moved.body[0]) && !among(taken, moved.body[0]),
        'a displaced start is on open floor',
      );
      body = body.map(() => moved.body[0]!);
      direction = cameBy[seat] = moved.direction;
    }
    Object.assign(snakes[seat]!, { body, direction });
    food = food.filter((cell) => !among(body, cell));
  }

  function move(turns: readonly (Direction | undefined)[], actual: Snapshot) {
    if (status !== 'playing') return;
    tick++;
    time += 1 / currentSpeed();
    const plans = alive().map((snake) => {
      const seat = snakes.indexOf(snake);
      const turn = turns[seat];
      const [head] = snake.body;
      if (turn && turn !== BACK[snake.direction] && turn !== BACK[cameBy[seat]!]) snake.direction = turn;
      cameBy[seat] = snake.direction;
      const target = next(head!, snake.direction);
      const eats = among(food, target);
      return { snake, head, target, eats, stays: eats ? snake.body : snake.body.slice(0, -1) };
    });
    const crashed = plans.filter((plan) => {
      if (!plan.target || among(walls, plan.target)) return true;
      return plans.some((other) => {
        const swaps = other !== plan && same(other.head, plan.target) && same(other.target, plan.head);
        const meets = swaps || (other !== plan && same(other.target, plan.target));
        if (meets && plan.snake.body.length <= other.snake.body.length) return true;
        return !swaps && among(other.stays, plan.target);
      });
    });
    for (const plan of plans) {
      if (crashed.includes(plan)) {
        plan.snake.lives--;
        continue;
      }
      plan.snake.body = [plan.target!, ...plan.stays];
      plan.snake.score += +plan.eats;
      food = food.filter((cell) => !same(cell, plan.target));
    }
    const fallen = crashed.map(({ snake }) => snake);
    const absent = fallen.filter(({ lives }) => lives);
    while (absent.length) {
      respawn(snakes.indexOf(absent[0]!), actual, fallen, absent);
      absent.shift();
    }

    const lengths = alive().map(({ body }) => body.length);
    const isFull = lengths.reduce((sum, length) => sum + length, 0) >= floor.length;
    if (lengths.length < Math.min(2, snakes.length) || isFull || Math.max(...lengths) >= winLength) {
      end(({ body }) => body.length);
    } else if (time > timeLimit - 1e-6) end(({ score }) => score, snakes.length > 1 ? alive() : []);
    else restock(actual);
  }

  restock(opening);
  return {
    move,
    view: () => ({
      status,
      tick,
      speed: currentSpeed(),
      food,
      snakes,
      winner: snakes.length > 1 ? winner : undefined,
    }),
  };
}
