import { SnakeCampaign, type Stage } from '@snakekit/react-snake/campaign';
import { garden } from '@snakekit/react-snake/levels';
import { portals } from '@snakekit/react-snake/modes';
import logo from './bakery.svg';

const stages: Stage[] = [
  { id: 'snack', title: 'A snack', goal: { type: 'eat', count: 3 }, stars: { seconds: [12, 7] } },
  {
    id: 'garden',
    title: 'In the garden',
    intro: 'Eat one, and come out of the other.',
    rules: { ...garden, modes: [portals] },
    goal: { type: 'score', points: 8, seconds: 60 },
    stars: { seconds: [40, 25] },
  },
  { id: 'duel', title: 'The rival', opponents: ['easy'], goal: { type: 'duel', points: 5 } },
];

export function OwnCampaign({ unlocked = false, ...props }) {
  return (
    <SnakeCampaign
      stages={stages}
      carry={['score']}
      unlocked={unlocked}
      logo={{ src: logo, alt: 'Crumb & Curl' }}
      prize={{ text: 'A free croissant', code: 'CRUMBS' }}
      hide={['fullscreen']}
      onComplete={({ stars, of }) => console.log(`${stars} of ${of} stars`)}
      {...props}
    />
  );
}
