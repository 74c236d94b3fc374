// What both the map and a stage's screens show.
import type { ReactNode } from 'react';
import { useView } from '../hooks/context';
import { Prize } from '../parts/Prize';
import { useEnclosingCampaign } from './context';
import { showsMap } from './exits';

/** The prize once it is won, and until then the offer. */
export function CampaignPrize(): ReactNode {
  const { props, words, wonPrize } = useEnclosingCampaign();
  if (wonPrize) return <Prize prize={wonPrize} won />;
  if (!props.prize) return;
  return (
    <div className="sk-pledge" dir="auto">
      <Prize prize={props.prize} />
      {props.stages.length > 1 && <div className="sk-why">{words.toClearAll}</div>}
    </div>
  );
}

/** A card has this line already when the game's own storage has failed. */
export function Unsaved(): ReactNode {
  const { state } = useView();
  const campaign = useEnclosingCampaign();
  const isDue = state.unsaved ? showsMap(campaign, state) : campaign.error;
  return (
    isDue && (
      <div className="sk-warning" data-part="unsaved" dir="auto">
        {campaign.words.unsaved}
      </div>
    )
  );
}
