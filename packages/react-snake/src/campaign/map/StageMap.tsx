import { textIn } from '@snakekit/core';
import { memo, type ReactNode, useRef, useState } from 'react';
import { useView } from '../../hooks/context';
import { useBeforePaint } from '../../hooks/useBeforePaint';
import { isDirection, type Intent } from '../../input/intent';
import { listen } from '../../page/events';
import { useEnclosingCampaign } from '../context';
import type { Stage } from '../model/stage';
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

/** The stage that the player is at or, once that is cleared, the next that is not. */
function homeOf({ props, index, cleared, open }: Campaign): number {
  const ahead = props.stages.findIndex(({ id }, place) => place >= index && !cleared.has(id));
  return ahead >= 0 && ahead < open ? ahead : index;
}

/** Arrows repeat here, which the game's own keys do not. */
function onKey(map: HTMLElement, event: KeyboardEvent): void {
  const { key, ctrlKey, altKey, metaKey } = event;
  if (ctrlKey || altKey || metaKey) return;
  const intent = key?.replace('Arrow', '').toLowerCase() as Intent;
  if (isDirection(intent)) obeyOnMap(map, intent);
  else if (key === 'Home' || key === 'End') focusStop(stopsOf(map).at(key === 'Home' ? 0 : -1));
  else return;
  event.preventDefault();
}

/** Apart from the map, so that a change in the game's state does not render every stage. */
const Worlds = /* @__PURE__ */ memo(function Worlds(): ReactNode {
  const campaign = useEnclosingCampaign();
  const home = homeOf(campaign);
  return worldsOf(campaign.props.stages).map((world) => (
    <WorldTrail key={world.first} {...world} home={home} />
  ));
});

export function StageMap(): ReactNode {
  const { props, words, hasMoved } = useEnclosingCampaign();
  const { autoFocus } = useView().options;
  const [takesFocus] = useState(hasMoved || !!autoFocus);
  const scroller = useRef<HTMLDivElement>(null);
  // The stops wait for the style sheet, which a parent adopts. Without it the browser would lay out every one.
  const [isStyled, setStyled] = useState(false);

  useBeforePaint(() => setStyled(true), []);
  useBeforePaint(() => {
    if (!isStyled) return;
    const map = scroller.current!;
    const home = homeStopOf(map)!;
    // `scrollIntoView` would move the page too.
    const { top, height } = home.getBoundingClientRect();
    map.scrollTop += top - map.getBoundingClientRect().top - (map.clientHeight - height) / 2;
    if (takesFocus) home.focus({ preventScroll: true });
    return listen(map, { keydown: (event) => onKey(map, event) });
  }, [isStyled, takesFocus]);

  return (
    <div className="sk-map" data-part="map" role="group" aria-label={words.map}>
      <div className="sk-map-head">
        <div className="sk-value">{words.map}</div>
        <StarTally stages={props.stages} />
      </div>
      <div
        className="sk-worlds"
        ref={scroller}
        // The game gives a click to its board, which the map hides.
        onClick={({ target, currentTarget }) =>
          ((target as Element).closest('button') ?? homeStopOf(currentTarget))?.focus({ preventScroll: true })
        }
      >
        {isStyled && <Worlds />}
      </div>
    </div>
  );
}
