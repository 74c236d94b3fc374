const SIDE = 100;
const LENGTH = 200;
const STEP_X = [0, 1, 0, -1];
const STEP_Y = [-1, 0, 1, 0];

/**
 * The least that any Snake engine does on a move: find the next cell, drop the tail, check the cell, push
 * the head.
 */
export class BareSnake {
  readonly #grid: Uint8Array;
  readonly #ring: Int32Array;
  #front = 0;
  #x = 0;
  #y = 0;

  /** Starts coiled in the top left corner of a square board. */
  constructor(
    readonly side: number,
    readonly length: number,
  ) {
    this.#grid = new Uint8Array(side * side);
    this.#ring = new Int32Array(2 ** Math.ceil(Math.log2(length + 1)));
  }

  /** Takes a heading (0 is up, then clockwise), and gives false on a crash. */
  move(heading: number): boolean {
    const { side } = this;
    const x = (this.#x += STEP_X[heading]!);
    const y = (this.#y += STEP_Y[heading]!);
    if (x < 0 || y < 0 || x >= side || y >= side) return false;
    const next = y * side + x;
    const grid = this.#grid;
    const ring = this.#ring;
    const front = (this.#front = (this.#front + 1) & (ring.length - 1));
    grid[ring[(front - this.length) & (ring.length - 1)]!] = 0;
    if (grid[next]) return false;
    grid[next] = 1;
    ring[front] = next;
    return true;
  }
}

/** Seconds of CPU time that this process has used. Unlike wall time, other programs do not add to it. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function runLap(snake: BareSnake, lap: Uint8Array): void {
  for (let index = 0; index < lap.length; index++) {
    if (!snake.move(lap[index]!)) throw new Error('The bare snake crashed, so its time means nothing.');
  }
}

/** Nanoseconds of CPU time for one bare move: the median of several runs round the edge of a board. */
export function timeBareMove(moves = 5e6, runs = 5): number {
  const lap = Uint8Array.from(
    { length: 4 * (SIDE - 1) },
    (_, move) => (Math.floor(move / (SIDE - 1)) + 1) & 3,
  );
  const laps = Math.ceil(moves / lap.length);
  const snake = new BareSnake(SIDE, LENGTH);
  const times = Array.from({ length: runs }, () => {
    const start = cpuSeconds();
    for (let count = 0; count < laps; count++) runLap(snake, lap);
    return cpuSeconds() - start;
  });
  return (times.sort((a, b) => a - b)[runs >> 1]! * 1e9) / (laps * lap.length);
}
