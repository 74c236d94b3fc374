import { type ReactNode, useId } from 'react';

interface TilesProps<T extends string> {
  label: string;
  options: readonly T[];
  /** A list makes the tiles checkboxes. */
  chosen: string | readonly string[];
  name: (option: T) => string;
  picture: (option: T) => ReactNode;
  hint?: (option: T) => string;
  disabled?: boolean;
  onPick: (option: T) => void;
}

/** A choice made from pictures. */
export function Tiles<T extends string>(props: TilesProps<T>): ReactNode {
  const { label, options, chosen, name, picture, hint, disabled, onPick } = props;
  const group = useId();
  return (
    <fieldset className="tiles" aria-label={label} disabled={disabled}>
      {options.map((option) => (
        <label key={option} className="tile" title={hint?.(option)}>
          <input
            type={typeof chosen === 'string' ? 'radio' : 'checkbox'}
            name={group}
            checked={[chosen].flat().includes(option)}
            aria-description={hint?.(option)}
            onChange={() => onPick(option)}
          />
          {picture(option)}
          {name(option)}
        </label>
      ))}
    </fieldset>
  );
}
