import { textIn } from '@snakekit/core';
import { memo, type ReactNode, useRef, useState } from 'react';
import { useView } from '../../hooks/context';
import { useBeforePaint } from '../../hooks/useBeforePaint';
import { isDirection } from '../../input/intent';
import { isSwitchKey } from '../../input/keys';
import { all, listen } from '../../page/events';
import { whenShown } from '../../page/visibility';
import { Logo } from '../../parts/Logo';
import type { Runtime } from '../../runtime/interface';
import type { Intent } from '../../runtime/options';
import { useEnclosingCampaign } from '../context';
import { exitsOf } from '../exits';
import type { Stage } from '../model/stage';
import { CampaignPrize, Unsaved } from '../notices';
import type { Campaign } from '../useCampaign';
import { focusStop, homeStopOf, obeyOnMap, stopsOf } from './walk';
import { StarTally, WorldTrail } from './WorldTrail';

const worldName = ({ world }: Stage): string | undefined => world && textIn(world.title, 'en');

function worldsOf(stages: readonly Stage[]): { first: number; stages: Stage[] }[] {
  const worlds: { first: number; stages: Stage[] }[] = [];
  stages.forEach((stage, index) => {
    if (!index || worldName(stage) !== worldName(stages[index - 1]!))
      worlds.push({ first: index, stages: [] });
    worlds.at(-1)!.stages.push(stage);
  });
  return worlds;
}

/** The stage that the player is at or, once that is cleared and no attempt waits there, the next that is not. */
function homeOf({ props, index, cleared, open, isUnderWay }: Campaign): number {
  if (isUnderWay) return index;
  const ahead = props.stages.findIndex(({ id }, place) => place >= index && !cleared.has(id));
  return ahead >= 0 && ahead < open ? ahead : index;
}

/** Arrows repeat here, which the game's own keys do not. */
function onKey(map: HTMLElement, event: KeyboardEvent, runtime: Runtime): void {
  const { key, ctrlKey, altKey, metaKey } = event;
  if (ctrlKey || altKey || metaKey || isSwitchKey(event, runtime)) return;
  const intent = key?.replace('Arrow', '').toLowerCase() as Intent;
  if (isDirection(intent)) obeyOnMap(map, intent);
  else if (key === 'Home' || key === 'End') focusStop(stopsOf(map).at(key === 'Home' ? 0 : -1));
  else return;
  event.preventDefault();
}

/** Apart from the map, so that a change in the game's state does not render every stage. */
const Worlds = /* @__PURE__ */ memo(function Worlds({ runtime }: { runtime: Runtime }): ReactNode {
  const campaign = useEnclosingCampaign();
  const { toStage } = exitsOf(campaign, runtime);
  const home = homeOf(campaign);
  return worldsOf(campaign.props.stages).map((world) => (
    <WorldTrail key={world.first} {...world} home={home} onOpen={toStage} />
  ));
});

export function StageMap(): ReactNode {
  const { props, words, hasMoved, wonPrize } = useEnclosingCampaign();
  const { runtime, options } = useView();
  const { autoFocus, logo } = options;
  const [takesFocus] = useState(hasMoved || !!autoFocus);
  // A prize that has been won is at the top, and is what the player came back for.
  const [startsAtTop] = useState(!!wonPrize);
  const scroller = useRef<HTMLDivElement>(null);
  // The stops wait for the style sheet, which a parent adopts. Without it the browser would lay out every one.
  const [isStyled, setStyled] = useState(false);

  useBeforePaint(() => setStyled(true), []);
  useBeforePaint(() => {
    if (!isStyled) return;
    const map = scroller.current!;
    function arrive(): void {
      const home = homeStopOf(map)!;
      // `scrollIntoView` would move the page too.
      const { top, height } = home.getBoundingClientRect();
      if (!startsAtTop)
        map.scrollTop += top - map.getBoundingClientRect().top - (map.clientHeight - height) / 2;
      if (takesFocus) home.focus({ preventScroll: true });
    }
    arrive();
    return all(whenShown(map, arrive), listen(map, { keydown: (event) => onKey(map, event, runtime) }));
  }, [isStyled, takesFocus, startsAtTop, runtime]);

  return (
    <div className="sk-map" data-part="map" role="group" dir="auto" aria-label={words.map}>
      <div className="sk-map-head">
        {logo ? <Logo /> : <div className="sk-value">{words.map}</div>}
        <StarTally stages={props.stages} />
      </div>
      <Unsaved />
      <div
        className="sk-worlds"
        ref={scroller}
        // The game gives a click to its board, which the map hides.
        onClick={({ target, currentTarget }) =>
          ((target as Element).closest<HTMLElement>('button,a') ?? homeStopOf(currentTarget))?.focus({
            preventScroll: true,
          })
        }
      >
        <CampaignPrize />
        {isStyled && <Worlds runtime={runtime} />}
      </div>
    </div>
  );
}
