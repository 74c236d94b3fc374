import { dailyRules } from '@snakekit/react-snake/replay';
import type { ReactNode } from 'react';
import { attempt } from '../model/attempt';
import { choicesOf } from '../model/modes/list';
import { useText } from '../text/useText';
import { ModeSummary } from '../ui/modes/ModePicker';

/** Tells the player what is different about a day's game. */
export default function DailyModes({ day, live }: { day: string; live: boolean }): ReactNode {
  const text = useText();
  const [rules] = attempt(() => dailyRules(day));
  if (!rules) return;
  const names = (rules.modes ?? []).map(({ name }) => name);
  if (rules.edges === 'wrap') names.push('wrap');
  return (
    <section>
      <h2 className="eyebrow">
        {new Date(day).toLocaleDateString(text.language, { dateStyle: 'full', timeZone: 'UTC' })}
      </h2>
      {choicesOf(names).map((choice) => (
        <div key={choice.name} className="mode">
          <ModeSummary choice={choice} live={live} />
        </div>
      ))}
    </section>
  );
}
