import { journey } from '@snakekit/react-snake/campaign';
import { expect, test } from 'vitest';
import proofs from '../../../../packages/react-snake/src/campaign/journey/proof/replays.json';
import { linkedReplay } from './linkedReplay';

test.each(journey)('the replay of $id is shown in its look, and can be raced there', (stage) => {
  const { look, race } = linkedReplay({ replay: proofs[stage.id] });
  expect(look).toEqual({ theme: stage.theme ?? stage.world.theme, fog: stage.fog });
  expect(race).toContain(`stage=${stage.id}&ghost=${proofs[stage.id]}`);
});
