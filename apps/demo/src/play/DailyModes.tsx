import { dailyRules } from '@snakekit/react-snake/replay';
import type { ReactNode } from 'react';
import { useText } from '../text/useText';
import { attempt } from '../ui/attempt';
import { modePicture } from './pictures';
import type { ModeName } from './setup';

/** Tells the player what is different about a day's game. */
export default function DailyModes({ day }: { day: string }): ReactNode {
  const text = useText();
  const [rules] = attempt(() => dailyRules(day));
  if (!rules) return;
  const names = (rules.modes ?? []).map(({ name }) => name as ModeName);
  if (rules.edges === 'wrap') names.push('wrap');
  return (
    <section>
      <h2 className="eyebrow">
        {new Date(day).toLocaleDateString(text.language, { dateStyle: 'full', timeZone: 'UTC' })}
      </h2>
      <ul className="twists">
        {names.map((name) => (
          <li key={name}>
            {modePicture(name)}
            <p>
              <b>{text.names.modes[name]}</b> {text.modeHints[name]}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}
