import { type ReactNode, useState } from 'react';
import { isSide, MAX_SIDE, MIN_SIDE, nearestSide } from './rows';

interface SideProps {
  label: string;
  cells: number;
  onChange: (cells: number) => void;
}

/** A width or height. A typed number that may be unfinished waits, so that the board does not jump at the 2 of 24. */
export function Side({ label, cells, onChange }: SideProps): ReactNode {
  const [typed, setTyped] = useState<string>();

  function finish(value = typed): void {
    if (value) onChange(nearestSide(Number(value)));
    setTyped(undefined);
  }

  function type(value: string): void {
    const side = Number(value);
    const couldGoOn = side * 10 <= MAX_SIDE;
    if (isSide(side) && !couldGoOn) finish(value);
    else setTyped(value);
  }

  return (
    <label>
      {label}
      <input
        className="field"
        type="number"
        min={MIN_SIDE}
        max={MAX_SIDE}
        value={typed ?? cells}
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
