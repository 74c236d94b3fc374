import { advance, createGame, SnakeError } from '@snakekit/core';
import { type DecodeOptions, decodeReplay, type Replay } from '@snakekit/core/replay';
import type { Ghost, Race } from '../controller/ghost';

/** A replay from a stranger sets the player's rules too, and at a greater speed those could freeze the page. */
const FASTEST_RACE = 1000;
/** A ghost that is far faster than the player falls behind rather than hold up a frame. */
const CATCH_UP_MS = 8;
/** So many moves are made in any case, so that a hiccup of the machine does not change the lead. */
const SURE_MOVES = 16;
/** Sums of `1 / speed` differ in their last digits. */
const TIME_SLACK = 1e-6;

function startRace({ rules, turns }: Replay): Race {
  const game = createGame(rules);
  if (game.speed > FASTEST_RACE) {
    throw new SnakeError(`A ghost can race at up to ${FASTEST_RACE} moves a second, got ${game.speed}`);
  }
  const isDue = (time: number): boolean =>
    game.status === 'playing' && game.tick < turns.length && game.time + 1 / game.speed < time + TIME_SLACK;
  return {
    rules,
    follow(time) {
      const deadline = performance.now() + CATCH_UP_MS;
      for (let moves = 0; isDue(time) && (moves < SURE_MOVES || performance.now() < deadline); moves++) {
        advance(game, turns[game.tick]);
      }
      return game;
    },
  };
}

/**
 * Makes the value for the `ghost` prop, which races the player against a replay. It is cheap enough to call
 * while rendering, and never throws: a bad replay shows as an error in the game's box.
 */
export function createGhost(replay: string, options?: DecodeOptions): Ghost {
  let decoded: Replay | undefined;
  return { replay, start: () => startRace((decoded ??= decodeReplay(replay, options))) };
}
