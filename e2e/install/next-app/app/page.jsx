// A server component: whatever it passes must be plain data.
import { SnakeGame } from '@snakekit/react-snake';
import { journey, SnakeCampaign } from '@snakekit/react-snake/campaign';
import { garden } from '@snakekit/react-snake/levels';
import { zhHans } from '@snakekit/react-snake/locales';
import { wormy } from '@snakekit/react-snake/presets';
import { neon } from '@snakekit/react-snake/themes';

const rules = {
  start: { head: { x: 3, y: 8 } },
  foodAt: [
    { x: 3, y: 5 },
    { x: 17, y: 15 },
  ],
};

export default function Page() {
  return (
    <main>
      <h1>
        {zhHans.title}, {wormy.rules.width} × {wormy.rules.height}
      </h1>
      <SnakeGame preset={wormy} theme={neon} locale={zhHans} rules={rules} />
      <SnakeGame rules={garden} />
      <SnakeCampaign stages={journey.slice(0, 9)} unlocked />
      <footer>Below the games</footer>
    </main>
  );
}
