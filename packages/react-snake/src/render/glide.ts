import { headingAt } from '@snakekit/core/board';
import { type Way, way } from './around';
import { clamp, STEP_X, STEP_Y } from './math';
import type { Stage } from './stage';
import type { Track } from './track';

/** How far a head has come from its last cell into its own, from 0 to 1. */
export function glideOf(stage: Stage, { game, snake }: Track): number {
  if (!snake.lives) return 1 - stage.recoil;
  if (!stage.smooth || !game.tick || snake.blocked) return 1;
  // A ghost keeps its own time.
  return clamp(stage.progress * (game.speed / stage.game.speed) + (stage.game.time - game.time) * game.speed);
}

/** Turns a way from a head's cell into the way from where the head is drawn. */
export function fromHead(stage: Stage, track: Track, [, across, down]: Way): Way {
  const heading = headingAt(track.snake, 0);
  const behind = 1 - glideOf(stage, track);
  return way(across + STEP_X[heading]! * behind, down + STEP_Y[heading]! * behind);
}
