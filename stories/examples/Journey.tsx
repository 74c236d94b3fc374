import { journey, SnakeCampaign } from '@snakekit/react-snake/campaign';

export function Journey({ storageKey = 'journey', unlocked = false, ...props }) {
  return <SnakeCampaign stages={journey} storageKey={storageKey} unlocked={unlocked} {...props} />;
}
