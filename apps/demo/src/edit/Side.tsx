import { type ReactNode, useState } from 'react';
import { MAX_SIDE, MIN_SIDE } from './pack';

interface SideProps {
  label: string;
  cells: number;
  onChange: (cells: number) => void;
}

/** A width or height. A typed number applies once it is finished, so that the 2 of 24 does not crop the level. */
export function Side({ label, cells, onChange }: SideProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  function apply(value = typed): void {
    const next = Math.max(MIN_SIDE, Math.min(Math.round(Number(value)), MAX_SIDE));
    if (value && next !== cells) onChange(next);
    setTyped(undefined);
  }
  return (
    <label className="side">
      {label}
      <input
        className="field"
        type="number"
        min={MIN_SIDE}
        max={MAX_SIDE}
        value={typed ?? cells}
        onChange={({ target, nativeEvent }) => {
          const isTyping = /^(insertText|insertComposition|delete)/.test(
            (nativeEvent as InputEvent).inputType ?? '',
          );
          if (isTyping) setTyped(target.value);
          else apply(target.value);
        }}
        onBlur={() => apply()}
        onKeyDown={({ key }) => key === 'Enter' && apply()}
      />
    </label>
  );
}
