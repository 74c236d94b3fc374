// snake-campaign.js
import './full';
import { journey, SnakeCampaign, type SnakeCampaignProps } from '@snakekit/react-snake/campaign';
import type { ReactNode } from 'react';
import { CAMPAIGN } from '../campaignTag';
import { catalog } from '../catalog';
import { type Props, SnakeElement } from '../element';

class CampaignElement extends SnakeElement {
  protected view(props: Props): ReactNode {
    const { stages = journey } = props as Partial<SnakeCampaignProps>;
    return <SnakeCampaign {...props} stages={stages} />;
  }
}

CampaignElement.define(CAMPAIGN, catalog);
