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
  const choices = choicesOf(names);
  if (rules.timeLimit) {
    const [title, description] = [text.seconds(rules.timeLimit), text.timeLimit(rules.timeLimit)];
    choices.push({ ...choicesOf(['timed'])[0]!, title, description, badge: `${rules.timeLimit}s` });
  }
  return (
    <section>
      <h2 className="eyebrow">
        {new Date(day).toLocaleDateString(text.language, { dateStyle: 'full', timeZone: 'UTC' })}
      </h2>
      {choices.map((choice) => (
        <div key={choice.name} className="mode">
          <ModeSummary choice={choice} live={live} />
        </div>
      ))}
    </section>
  );
}
