import { type ReactNode, useState } from 'react';

interface NumberFieldProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
}

/** A whole number. One that may be unfinished waits, so that a board does not jump at the 2 of 24. */
export function NumberField({ label, value, min, max, onChange }: NumberFieldProps): ReactNode {
  const [typed, setTyped] = useState<string>();

  function finish(text = typed): void {
    if (text) onChange(Math.min(Math.max(Math.round(Number(text)), min), max));
    setTyped(undefined);
  }

  function type(text: string): void {
    const number = Number(text);
    const isFinished = Number.isInteger(number) && number <= max && number * 10 > max;
    if (isFinished) finish(text);
    else setTyped(text);
  }

  return (
    <label>
      {label}
      <input
        className="field"
        type="number"
        min={min}
        max={max}
        value={typed ?? value}
        onChange={({ target, nativeEvent }) => {
          const { inputType = '' } = nativeEvent as InputEvent;
          const isTyping = /^(insertText|insertComposition|delete)/.test(inputType);
          (isTyping ? type : finish)(target.value);
        }}
        onBlur={() => finish()}
        onKeyDown={({ key }) => key === 'Enter' && finish()}
      />
    </label>
  );
}
