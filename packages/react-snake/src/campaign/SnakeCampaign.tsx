import type { ReactNode } from 'react';
import type { SnakeCampaignProps } from './props';
import { ReadyCampaign } from './ReadyCampaign';
import { useNamedModes } from './useNamedModes';

/** Stages in a row, each with a goal and stars, and a map of them. */
export function SnakeCampaign(props: SnakeCampaignProps): ReactNode {
  const { stages, ...loading } = useNamedModes(props.stages);
  return <ReadyCampaign props={{ ...props, stages }} {...loading} />;
}
