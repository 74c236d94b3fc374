import { type ReactNode, useId } from 'react';
import { useView } from '../hooks/context';
import { hides } from '../runtime/options';

interface SwitchProps {
  part: string;
  label: string;
  /** Says what it does, in small print under the label. */
  hint?: string;
  on: boolean;
  onClick: () => void;
}

export function Switch({ part, label, hint, on, onClick }: SwitchProps): ReactNode {
  const hintId = useId();
  return (
    <button
      type="button"
      className="sk-plain"
      data-part={part}
      role="switch"
      aria-checked={on}
      aria-label={label}
      aria-describedby={hint && hintId}
      onClick={onClick}
    >
      <span className="sk-switch" />
      <span className="sk-choice">
        <span className="sk-text">{label}</span>
        <span className="sk-note" id={hintId}>
          {hint}
        </span>
      </span>
    </button>
  );
}

export function TurnBasedSwitch(): ReactNode {
  const { runtime, state, options, text } = useView();
  if (hides(options, 'turnBased') || !state.people) return;
  return (
    <Switch
      part="turn-based"
      label={text.turnBased}
      hint={text.turnBasedHint}
      on={state.turnBased}
      onClick={() => runtime.actions.setTurnBased(!state.turnBased)}
    />
  );
}
