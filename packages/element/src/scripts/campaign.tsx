// snake-campaign.js
import './full';
import type { ReactNode } from 'react';
// Not the public entry: its `import()` of the modes would make the bundler wrap most of the engine, to start it late.
import { journey } from '../../../react-snake/src/campaign/journey';
import type { CampaignProps } from '../../../react-snake/src/campaign/props';
import { ReadyCampaign } from '../../../react-snake/src/campaign/ReadyCampaign';
import { CAMPAIGN } from '../campaignTag';
import { catalog } from '../catalog';
import { type Props, SnakeElement } from '../element';

class CampaignElement extends SnakeElement {
  protected view(props: Props): ReactNode {
    const { stages = journey } = props as Partial<CampaignProps>;
    return <ReadyCampaign props={{ ...props, stages }} />;
  }
}

CampaignElement.define(CAMPAIGN, catalog);
