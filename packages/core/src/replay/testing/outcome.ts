import { advance, createGame, snapshot } from '../..';
import { hashText } from '../../board';
import { decodeReplay } from '..';

export interface Outcome {
  status: string;
  ticks: number;
  scores: number[];
  /** Covers the board after every move, so a game that strays and comes back still differs. */
  digest: string;
}

export interface Golden {
  name: string;
  replay: string;
  outcome: Outcome;
}

/** Plays a replay through. It needs nothing of Node or of a test runner, so a browser can run it too. */
export function outcomeOf(replay: string): Outcome {
  const { rules, turns } = decodeReplay(replay);
  const game = createGame(rules);
  let hash = 0;
  for (const turn of turns) {
    advance(game, turn);
    const { speed, snakes, food, items = [], walls = [], winner, tiles, effects } = snapshot(game);
    const cells = [food, items, walls, ...snakes.map(({ body }) => body)];
    const facts = [
      speed,
      winner,
      snakes.map(({ direction, score, lives }) => [direction, score, lives]),
      cells.map((list) => list.map(({ x, y }) => [x, y])),
    ];
    const newerFacts = rules.version === 1 ? '' : JSON.stringify([food, items, tiles, effects]);
    hash = hashText(hash + JSON.stringify(facts) + newerFacts);
  }
  return {
    status: game.status,
    ticks: game.tick,
    scores: game.snakes.slice(0, game.rules.players).map((snake) => snake.score),
    digest: (hash >>> 0).toString(16),
  };
}
