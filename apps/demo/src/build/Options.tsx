import { type ReactNode, useState } from 'react';
import { Drawer } from '../ui/Drawer';
import { isInUse } from './compose';
import { CONTROLS, SECTIONS } from './controls';
import { Field } from './Field';
import './options.css';
import type { Problems } from './problem';
import { useBuildText } from './text';
import type { Settings } from './useSettings';

interface OptionsProps {
  settings: Settings;
  problems: Problems;
  inherited: (path: string) => unknown;
}

/** A control for every prop and rule, in drawers. */
export function Options({ settings: { values, set }, problems, inherited }: OptionsProps): ReactNode {
  const text = useBuildText();
  const [openAtFirst] = useState(() => [
    'basics',
    ...CONTROLS.filter(({ path }) => problems[path]).map(({ section }) => section),
  ]);
  return (
    <div className="card drawers">
      {SECTIONS.map((section) => {
        const controls = CONTROLS.filter((each) => each.section === section && isInUse(each, values));
        const changed = controls.filter(({ path }) => values[path]).length;
        const wrong = controls.filter(({ path }) => problems[path]).length;
        return (
          <Drawer
            key={section}
            label={text.sections[section]}
            value={wrong ? `⚠ ${text.toMend(wrong)}` : changed ? text.changed(changed) : ''}
            open={openAtFirst.includes(section)}
          >
            {controls.map((control) => (
              <Field
                key={control.path}
                control={control}
                value={values[control.path] ?? ''}
                inherited={inherited(control.path)}
                problem={problems[control.path]}
                onChange={(value) => set(control.path, value)}
              />
            ))}
          </Drawer>
        );
      })}
    </div>
  );
}
