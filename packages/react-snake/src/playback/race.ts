import { advance, createGame, type Game, type Mode, SnakeError } from '@snakekit/core';
import { decodeWith } from '@snakekit/core/decoder';
import type { Replay } from '@snakekit/core/replay';
import { once } from 'es-toolkit';
import { browserClock } from '../page/clock';
import { workFor } from '../runtime/time/workFor';
import type { Ghost, Race } from '../runtime/ghost';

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

export function endingOf(replay: Replay): ReturnType<Race['ending']> {
  const game = createGame(replay.rules);
  if (playOn(game, replay, Infinity, ENDING_MS)) return { score: game.snakes[0]!.score, seconds: game.time };
}

export function startRace(replay: Replay, ending: Race['ending']): Race {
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

/** `createGhost` for a caller that has every mode at hand, and so needs no code that loads them. */
export function ghostWith(replay: string, modes: readonly Mode[]): Ghost {
  let decoded: Replay | undefined;
  const read = (): Replay => (decoded ??= decodeWith(replay, modes));
  const ending = once(() => endingOf(read()));
  return { replay, start: () => startRace(read(), ending) };
}
