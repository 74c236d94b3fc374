import { type ReactNode, useId } from 'react';

interface TilesProps<T extends string> {
  label: string;
  options: readonly T[];
  chosen: string;
  name: (option: T) => string;
  picture: (option: T) => ReactNode;
  disabled?: boolean;
  onPick: (option: T) => void;
}

/** A choice made from pictures. */
export function Tiles<T extends string>(props: TilesProps<T>): ReactNode {
  const { label, options, chosen, name, picture, disabled, onPick } = props;
  const group = useId();
  return (
    <fieldset className="tiles" aria-label={label} disabled={disabled}>
      {options.map((option) => (
        <label key={option} className="tile">
          <input type="radio" name={group} checked={option === chosen} onChange={() => onPick(option)} />
          {picture(option)}
          {name(option)}
        </label>
      ))}
    </fieldset>
  );
}
