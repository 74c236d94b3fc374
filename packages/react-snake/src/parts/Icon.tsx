import type { ButtonHTMLAttributes, ReactNode } from 'react';

interface IconButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  label: string;
  /** SVG path data in a 24 × 24 box, drawn as a line. */
  path: string;
}

export function IconButton({ label, path, ...attributes }: IconButtonProps): ReactNode {
  return (
    <button type="button" className="sk-tool" aria-label={label} title={label} {...attributes}>
      <svg className="sk-icon" viewBox="0 0 24 24" aria-hidden>
        <path d={path} />
      </svg>
    </button>
  );
}

export const PLAY_ICON = 'M8 5l11 7-11 7z';
export const PAUSE_ICON = 'M8 6v12m8-12v12';
