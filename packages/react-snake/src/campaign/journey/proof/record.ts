import { encodeReplay } from '@snakekit/core/replay';
import { MOST_STARS } from '../../model/outcome';
import { isTurnBased, stageRules } from '../../model/setup';
import type { Stage } from '../../model/stage';
import { type Attempt, attempt, attemptAs, pressing } from './attempt';
import { solve } from './solve';
import { good } from './standIn';

const MOST_ATTEMPTS = 100;

function* candidates(stage: Stage): Generator<Attempt> {
  if (stage.goal.type === 'solve') yield attempt(stage, pressing(solve(stage) ?? []));
  else for (let number = 0; number < MOST_ATTEMPTS; number++) yield attemptAs(good, stage, number);
}

/** A three-star replay: a puzzle's solution, or the first such attempt of the good player, slips and all. */
export function proofOf(stage: Stage): string {
  for (const { stars, turns } of candidates(stage)) {
    if (stars === MOST_STARS)
      return encodeReplay(stageRules(stage), turns, { turnBased: isTurnBased(stage) });
  }
  throw new Error(`Stage "${stage.id}": no attempt earned three stars. Measure it, and set its stars again.`);
}
