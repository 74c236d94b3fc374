import { advance, createGame } from '../..';
import {
  canTurn,
  cellAt,
  cellOf,
  destination,
  DIRECTIONS,
  isFood,
  isWayClear,
  randomBelow,
} from '../../board';
import { checksumOf } from '../format';

export function playThrough(rules, turns) {
  const game = createGame(rules);
  for (const turn of turns) advance(game, turn);
  return game;
}

/** Heads for the nearest food by the clear way that gets closest. It names a direction on every move. */
function chase(game, snake) {
  const foods = game.items.filter(isFood).map((item) => cellOf(game, item.cell));
  const distance = (heading) => {
    const { x, y } = cellOf(game, destination(game, cellAt(snake, 0), heading));
    return Math.min(1e9, ...foods.map((food) => Math.abs(food.x - x) + Math.abs(food.y - y)));
  };
  const ways = [0, 1, 2, 3].filter((heading) => canTurn(snake, heading) && isWayClear(game, snake, heading));
  return DIRECTIONS[ways.sort((a, b) => distance(a) - distance(b))[0] ?? snake.heading];
}

/** Plays until the end or `moves`. Of every hundred inputs, `slips` are a random key or none. */
export function chaseFood(rules, moves, slips = 0) {
  const game = createGame(rules);
  const source = { random: moves };
  const turns = [];
  while (game.status === 'playing' && game.tick < moves) {
    const inputs = game.snakes
      .slice(0, game.rules.players)
      .map((snake) =>
        randomBelow(source, 100) < slips ? DIRECTIONS[randomBelow(source, 5)] : chase(game, snake),
      );
    turns.push(inputs.length > 1 ? inputs : inputs[0]);
    advance(game, turns.at(-1));
  }
  return { game, turns };
}

/** Gives altered text a valid checksum, as a cheat would. */
export const sign = (text) => text + checksumOf(text);

export const unsigned = (replay) => replay.slice(0, -7);
