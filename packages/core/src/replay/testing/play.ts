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
import { createAutopilot } from '../../bots';
import { USUAL } from '../fields';
import { checksumOf } from '../format';
import { FIELD_CONTEXT, FIELD_MODEL } from '../model';
import { writeValue } from '../recorder';
import { bytesOf, createWriter, writeBit } from '../writer';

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

/** The autopilot steers every seat until the end or `moves`. */
export function playByAutopilot(rules, moves) {
  const game = createGame(rules);
  const bots = game.rules.start.map(() => createAutopilot());
  const turns = [];
  while (game.status === 'playing' && game.tick < moves) {
    turns.push(bots.map((bot, seat) => (game.snakes[seat].lives ? bot(game, seat) : undefined)));
    advance(game, turns.at(-1));
  }
  return { game, turns };
}

/** Gives altered text a valid checksum, as a cheat would. */
export const sign = (text) => text + checksumOf(text);

/** A replay of no moves whose stored fields hold anything at all. */
export function forge(fields) {
  const writer = createWriter();
  for (const [field] of USUAL) {
    writeBit(writer, FIELD_CONTEXT, Number(field in fields));
    if (field in fields) writeValue(writer, FIELD_MODEL, fields[field]);
  }
  return sign(`s2r0-${Buffer.from(bytesOf(writer), 'latin1').toString('base64url')}`);
}

export const unsigned = (replay) => replay.slice(0, -7);
