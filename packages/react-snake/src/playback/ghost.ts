import { advance, createGame, type Game, SnakeError } from '@snakekit/core';
import { type DecodeOptions, decodeReplay, type Replay } from '@snakekit/core/replay';
import type { Ghost, Race } from '../runtime/ghost';

/** A replay from a stranger sets the player's rules too, and more work than this a second could freeze the page. */
const MOST_WORK_PER_SECOND = 1e5;
/** A ghost that is far faster than the player falls behind rather than hold up a frame. */
const CATCH_UP_MS = 8;
/** So many moves are made in any case, so that a hiccup of the machine does not change the lead. */
const SURE_MOVES = 16;
/** Sums of `1 / speed` differ in their last digits. */
const TIME_SLACK = 1e-6;

/** Each move, a mode may tend every food, and a snake may cross every portal. */
function checkPace({ speed, modes, foodCount, portals, width, height }: Game['rules']): void {
  const fastest = Math.floor(MOST_WORK_PER_SECOND / ((modes.length ? foodCount : 1) + portals.length));
  const top =
    typeof speed === 'number'
      ? speed
      : Math.min(
          speed.max,
          Math.max(speed.min, speed.base + (Math.max(speed.add, 0) * width * height) / speed.every),
        );
  if (top > fastest) {
    throw new SnakeError(
      `A ghost with this many foods and portals can race at up to ${fastest} moves a second, got ${top}`,
    );
  }
}

function startRace({ rules, turns }: Replay): Race {
  const game = createGame(rules);
  checkPace(game.rules);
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
