import type { Game } from '@snakekit/core';
import { type CSSProperties, type ReactNode, useSyncExternalStore } from 'react';
import { useView } from '../../hooks/context';
import { Stat } from '../../parts/Stat';
import { IconButton } from '../../parts/Icon';
import { GoalIcon } from '../GoalIcon';
import { useEnclosingCampaign, useExits } from '../context';
import { RETRY, StarRow, UNDO } from '../icons';
import { tallyOf } from '../model/goal';
import { endingOf, measuresOf, starsFor } from '../model/outcome';
import { isPuzzle, isTurnBased } from '../model/setup';
import { goalText, ratioText } from '../wording';

/** Follows one figure of the game, and renders only when that changes. */
function useFigure(figureOf: (game: Game) => number): number {
  const { scene } = useView().runtime;
  const read = (): number => figureOf(scene.game);
  return useSyncExternalStore(scene.listen, read, read);
}

/** How far the player has come, and the stars that clearing the stage at this moment would earn. */
export function GoalMeter(): ReactNode {
  const { runtime, state } = useView();
  const { words, stage, baggage } = useEnclosingCampaign();
  const { retry } = useExits();
  const { goal } = stage;
  const done = useFigure((game) => tallyOf(goal, game).done);
  const of = useFigure((game) => tallyOf(goal, game).of);
  const moves = useFigure((game) => (goal.type === 'solve' ? game.tick : 0));
  const stars = useFigure((game) => starsFor(stage.stars, measuresOf(endingOf(game))));
  const mayUndo = state.canUndo && state.status !== 'won';

  return (
    <div className="sk-meter" data-goal={goal.type}>
      {baggage.score > 0 && (
        <Stat label={words.total} part="total" value={baggage.score + state.score} lang={words.lang} />
      )}
      {goal.type === 'solve' && (
        <Stat label={words.moves} part="moves">
          {ratioText(words, moves, goal.moves)}
        </Stat>
      )}
      <div
        className="sk-progress"
        data-part="progress"
        role="progressbar"
        aria-label={goalText(words, goal)}
        aria-valuemax={of}
        aria-valuenow={done}
        aria-valuetext={ratioText(words, done, of, ' / ')}
        style={{ '--sk-done': of ? done / of : 0 } as CSSProperties}
      >
        <GoalIcon stage={stage} />
        <span className="sk-count">{ratioText(words, done, of)}</span>
        {stage.stars && <StarRow lit={state.status === 'over' ? 0 : stars} />}
      </div>
      {isTurnBased(stage) && (
        <div className="sk-tools">
          {isPuzzle(stage) && (
            <IconButton
              data-part="undo"
              label={words.undo}
              path={UNDO}
              aria-disabled={!mayUndo}
              onClick={mayUndo ? runtime.undo : undefined}
            />
          )}
          <IconButton data-part="restart" label={words.restart} path={RETRY} onClick={retry} />
        </div>
      )}
    </div>
  );
}
