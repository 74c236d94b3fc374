import { type ReactNode, useState } from 'react';

interface NumberFieldProps {
  label: string;
  value: number;
  min: number;
  max: number;
  /** A change `continues` the one before while a number is being typed. */
  onChange: (value: number, continues: boolean) => void;
}

/** A whole number. Each digit applies at once, so that no click or reload can come between typing and its effect. */
export function NumberField({ label, value, min, max, onChange }: NumberFieldProps): ReactNode {
  /** What is in the field, and the value that it has set, if any. */
  const [typing, setTyping] = useState<{ text: string; value: number; hasApplied: boolean }>();
  // Undo changes the value from outside.
  const typed = typing?.value === value ? typing : undefined;

  function type(text: string): void {
    const number = Math.min(Math.round(Number(text)), max);
    const applies = number >= min && number !== value;
    if (applies) onChange(number, !!typed?.hasApplied);
    setTyping({ text, value: applies ? number : value, hasApplied: applies || !!typed?.hasApplied });
  }

  return (
    <label>
      {label}
      <input
        className="field"
        type="number"
        min={min}
        max={max}
        value={typed?.text ?? value}
        onChange={({ target }) => type(target.value)}
        onBlur={() => setTyping(undefined)}
        onKeyDown={({ key }) => key === 'Enter' && setTyping(undefined)}
      />
    </label>
  );
}
