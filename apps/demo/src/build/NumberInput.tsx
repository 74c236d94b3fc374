import type { ComponentProps, KeyboardEvent, ReactNode } from 'react';

const STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

interface NumberInputProps extends ComponentProps<'input'> {
  /** A phone's pad of digits has no minus. */
  signed?: boolean;
  onStep: (value: string) => void;
}

/** Not `type="number"`, which reports what is no number as an empty field. */
export function NumberInput({ signed, onStep, ...attributes }: NumberInputProps): ReactNode {
  function step(event: KeyboardEvent<HTMLInputElement>): void {
    const { value, placeholder } = event.currentTarget;
    const next = Number(value || placeholder) + STEPS[event.key]!;
    if (Number.isNaN(next)) return;
    event.preventDefault();
    onStep(`${Number(next.toFixed(6))}`);
  }
  return <input inputMode={signed ? 'text' : 'decimal'} onKeyDown={step} {...attributes} />;
}
