import { advance, createGame, type Game, SnakeError } from '@snakekit/core';
import type { DecodeOptions, Replay } from '@snakekit/core/replay';
import { once } from 'es-toolkit';
import { browserClock } from '../page/clock';
import { workFor } from '../runtime/time/workFor';
import type { Ghost, Race } from '../runtime/ghost';
import { createReplaySource } from './replaySource';

/** A replay from a stranger sets the player's rules too, and more work than this a second could freeze the page. */
const MOST_WORK_PER_SECOND = 1e5;
/** A ghost that is far faster than the player falls behind rather than hold up a frame. */
const CATCH_UP_MS = 4;
/** Enough for a million plain moves, and spent once for a ghost. */
const ENDING_MS = 200;
const MOVES_PER_BATCH = 8;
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

/** Plays a recorded game on to a game time, for at most this long, and says whether it got there. */
function playOn(game: Game, { turns }: Replay, time: number, milliseconds: number): boolean {
  function moveIfDue(): boolean {
    const isOver = game.status !== 'playing' || game.tick === turns.length;
    if (isOver || game.time + 1 / game.speed >= time + TIME_SLACK) return false;
    advance(game, turns[game.tick]);
    return true;
  }
  // The one move that is usually due is made whatever the clock says, so a hiccup does not change the lead.
  return !moveIfDue() || workFor(browserClock, milliseconds, moveIfDue, MOVES_PER_BATCH);
}

function endingOf(replay: Replay): ReturnType<Race['ending']> {
  const game = createGame(replay.rules);
  if (playOn(game, replay, Infinity, ENDING_MS)) return { score: game.snakes[0]!.score, seconds: game.time };
}

function startRace(replay: Replay, ending: Race['ending']): Race {
  const game = createGame(replay.rules);
  checkPace(game.rules);
  return {
    rules: replay.rules,
    turnBased: replay.turnBased,
    ending,
    follow(time) {
      playOn(game, replay, time, CATCH_UP_MS);
      return game;
    },
  };
}

/**
 * Makes the value for the `ghost` prop, which races the player against a replay. It is cheap enough to call
 * while rendering, and never throws: a bad replay shows as an error in the game's box. If the replay names a
 * built-in mode that is not among `modes`, the game shows "Loading…" while a dynamic import fetches them.
 */
export function createGhost(replay: string, options?: DecodeOptions): Ghost {
  const source = createReplaySource(replay, options?.modes);
  const ending = once(() => endingOf(source.read()));
  return {
    replay,
    loading: () => (source.isWaiting() ? source.load() : undefined),
    start: () => startRace(source.read(), source.isWaiting() ? () => undefined : ending),
  };
}
