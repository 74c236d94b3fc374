import type { Goal } from '@snakekit/react-snake/campaign';
import type { ReactNode } from 'react';
import { keysOf, optionsOf, type Setup } from '../model/setup';
import { amountIn, amountsOf, GOALS, MAX_AMOUNT, type Terms } from '../model/stage/terms';
import { useText } from '../text/useText';
import { Drawer } from '../ui/Drawer';
import { MixTitle, ModePicker } from '../ui/modes/ModePicker';
import { NumberField } from './NumberField';
import { useEditText } from './text';

interface TermsFieldsProps {
  terms: Terms;
  onChange: (change: Terms, continues?: boolean) => void;
}

/** The drawers for a level's goal, speed and modes. */
export function TermsFields({ terms, onChange }: TermsFieldsProps): ReactNode {
  const site = useText();
  const text = useEditText();
  const { goal, modes = [], speed = 'auto' } = terms;
  const summary = [text.goals[goal?.type ?? 'none'], speed !== 'auto' && site.names.speed[speed]];

  return (
    <>
      <Drawer label={text.goalAndSpeed} value={summary.filter(Boolean).join(' · ')} name="editor">
        <div className="stack">
          <div className="level-fields">
            <label>
              {text.goal}
              <select
                className="field"
                value={goal?.type ?? 'none'}
                onChange={({ target }) => onChange({ goal: GOALS[target.value as Goal['type']] })}
              >
                {keysOf(text.goals).map((type) => (
                  <option key={type} value={type}>
                    {text.goals[type]}
                  </option>
                ))}
              </select>
            </label>
            {goal &&
              amountsOf(goal.type).map((name) => (
                <NumberField
                  key={name}
                  label={text.amounts[name]}
                  value={amountIn(goal, name)}
                  min={1}
                  max={MAX_AMOUNT}
                  onChange={(amount, continues) => onChange({ goal: { ...goal, [name]: amount } }, continues)}
                />
              ))}
            <label className="speed">
              {site.groups.speed}
              <select
                className="field"
                value={speed}
                onChange={({ target }) => onChange({ speed: target.value as Setup['speed'] })}
              >
                {optionsOf('speed').map((name) => (
                  <option key={name} value={name}>
                    {site.names.speed[name]}
                  </option>
                ))}
              </select>
            </label>
          </div>
          <p className="hint">{text.goalHint}</p>
        </div>
      </Drawer>
      <Drawer
        label={site.groups.modes}
        value={modes.length ? <MixTitle names={modes} /> : site.none}
        name="editor"
      >
        <ModePicker names={modes} live={false} onChange={(names) => onChange({ modes: names })} />
      </Drawer>
    </>
  );
}
