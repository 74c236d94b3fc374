import type { Game } from '@snakekit/core';
import { type CSSProperties, type ReactNode, useSyncExternalStore } from 'react';
import { useView } from '../../hooks/context';
import { Stat } from '../../parts/Stat';
import { IconButton } from '../../parts/Icon';
import { useEnclosingCampaign } from '../context';
import { GOAL_ICONS, Icon, RETRY, StarRow } from '../icons';
import { progressOf } from '../model/goal';
import { endingOf, measuresOf, starsFor } from '../model/outcome';
import { isTurnBased } from '../model/setup';
import { goalText } from '../wording';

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
  const { goal } = stage;
  const done = useFigure((game) => progressOf(goal, game).done);
  const of = useFigure((game) => progressOf(goal, game).of);
  const moves = useFigure((game) => (goal.type === 'solve' ? game.tick : 0));
  const stars = useFigure((game) => starsFor(stage.stars, measuresOf(endingOf(game))));

  return (
    <div className="sk-meter" data-goal={goal.type}>
      {baggage.score > 0 && (
        <Stat label={words.total} part="total">
          {baggage.score + state.score}
        </Stat>
      )}
      {goal.type === 'solve' && <Stat label={words.moves} part="moves">{`${moves}/${goal.moves}`}</Stat>}
      <div
        className="sk-progress"
        data-part="progress"
        role="progressbar"
        aria-label={goalText(words, goal)}
        aria-valuemax={of}
        aria-valuenow={done}
        aria-valuetext={`${done} / ${of}`}
        style={{ '--sk-done': of ? done / of : 0 } as CSSProperties}
      >
        <Icon path={GOAL_ICONS[goal.type]} />
        <span className="sk-count">{`${done}/${of}`}</span>
        {stage.stars && <StarRow lit={state.status === 'over' ? 0 : stars} />}
      </div>
      {isTurnBased(stage) && (
        <IconButton
          data-part="restart"
          label={words.restart}
          path={RETRY}
          onClick={runtime.actions.restart}
        />
      )}
    </div>
  );
}
