import type { CSSProperties } from 'react';

export interface PartProps {
  /** Added to the outermost element. */
  className?: string;
  /** Set on the outermost element. It takes the `--snake-*` variables too. */
  style?: CSSProperties | (CSSProperties & Record<`--${string}`, string | number | undefined>);
}

/** The attributes of a part's outermost element. */
export const partAttributes = (name: string, { className, style }: PartProps) => ({
  'data-part': name,
  className: className ? `${className} sk-${name}` : `sk-${name}`,
  style,
});
