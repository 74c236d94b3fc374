import { textIn } from '@snakekit/core';
import type { CSSProperties, ReactNode } from 'react';
import { formatNumber } from '../../locales/fill';
import { useEnclosingCampaign } from '../context';
import { GoalIcon } from '../GoalIcon';
import { Icon, LOCK, StarRow } from '../icons';
import type { Stage } from '../model/stage';
import { countStars } from '../progress/progress';
import { goalText, ratioText, stageName, starsText } from '../wording';
import { COLUMNS } from './walk';

export function StarTally({ stages }: { stages: readonly Stage[] }): ReactNode {
  const { words, cleared } = useEnclosingCampaign();
  const { stars, of } = countStars(stages, cleared);
  return (
    <div className="sk-tally" role="img" aria-label={starsText(words, stars, of)}>
      <StarRow lit={1} of={1} />
      <span className="sk-text">{ratioText(words, stars, of)}</span>
    </div>
  );
}

interface StopProps {
  stage: Stage;
  index: number;
  /** The stop at which the keys begin. */
  isHome: boolean;
  /** Of its world. */
  isLast: boolean;
  onOpen(stage: Stage): void;
}

function Stop({ stage, index, isHome, isLast, onOpen }: StopProps): ReactNode {
  const { words, cleared, open } = useEnclosingCampaign();
  const stars = cleared.get(stage.id)?.stars ?? 0;
  const isOpen = index < open;
  const title = textIn(stage.title, words.lang);
  const standing = isOpen ? starsText(words, stars) : words.locked;
  let state = isOpen ? 'open' : 'locked';
  if (stars) state = 'cleared';

  return (
    <li className="sk-stop" data-state={state} data-last={isLast ? '' : undefined}>
      <button
        type="button"
        className="sk-stop-button"
        data-part="map-stage"
        data-stage={stage.id}
        data-goal={stage.goal.type}
        // It is not `disabled`, so that keys can still look ahead.
        aria-disabled={!isOpen}
        tabIndex={isHome ? 0 : -1}
        onClick={() => isOpen && onOpen(stage)}
      >
        <span className="sk-unseen">{stageName(words, index) + words.comma}</span>
        <span className="sk-disc" aria-hidden>
          {isOpen ? formatNumber(index + 1, words.lang) : <GoalIcon stage={stage} />}
        </span>
        {stars > 0 && <StarRow lit={stars} />}
        <span className="sk-stop-title" dir="auto">
          {title}
        </span>
        <span className="sk-unseen">{['', goalText(words, stage.goal), standing].join(words.comma)}</span>
      </button>
    </li>
  );
}

/** A long trail comes in stretches, so that those out of sight are not laid out. Each has an even number of rows. */
const STRETCH = 10 * COLUMNS;

/** The last stretch takes the remainder, so that no stop stands in one by itself. */
function stretchesOf(stages: readonly Stage[]): Stage[][] {
  const count = Math.max(Math.floor(stages.length / STRETCH), 1);
  return Array.from({ length: count }, (_, each) =>
    stages.slice(each * STRETCH, each < count - 1 ? (each + 1) * STRETCH : undefined),
  );
}

const roomFor = ({ length }: readonly Stage[]) => ({ '--sk-rows': Math.ceil(length / COLUMNS) });

interface WorldTrailProps {
  stages: readonly Stage[];
  /** The index of its first stage in the campaign. */
  first: number;
  home: number;
  onOpen(stage: Stage): void;
}

/** A world's stages, as stops on a snake that grows with each one that is cleared. */
export function WorldTrail({ stages, first, home, onOpen }: WorldTrailProps): ReactNode {
  const { props, words, open } = useEnclosingCampaign();
  const { world } = stages[0]!;
  const { colors, font } = world?.theme ?? props.theme ?? {};
  const title = world && textIn(world.title, words.lang);
  const look = {
    '--sk-world-field': colors?.field,
    '--sk-world-body': colors?.body,
    '--sk-world-food': colors?.food,
    '--sk-world-font': font,
    ...roomFor(stages),
  };

  return (
    <div className="sk-world" data-part="world" style={look as CSSProperties}>
      {world && (
        <div className="sk-world-head">
          <div className="sk-world-title" role="heading" aria-level={3} dir="auto">
            {title}
          </div>
          {first < open ? <StarTally stages={stages} /> : <Icon path={LOCK} />}
        </div>
      )}
      {stretchesOf(stages).map((stretch, each) => (
        <ol
          key={each}
          className="sk-trail"
          role="list"
          aria-label={title}
          style={roomFor(stretch) as CSSProperties}
        >
          {stretch.map((stage, place) => {
            const index = first + each * STRETCH + place;
            return (
              <Stop
                key={stage.id}
                {...{ stage, index, onOpen }}
                isHome={index === home}
                isLast={stage === stages.at(-1)}
              />
            );
          })}
        </ol>
      ))}
    </div>
  );
}
