import type { ReactNode } from 'react';
import { MOST_STARS } from './model/outcome';

export const MAP = 'M4 6l5-2 6 2 5-2v14l-5 2-6-2-5 2zM9 4v14m6-12v14';
export const RETRY = 'M5 4v5h5M5.5 9A7.5 7.5 0 1 1 5 14';
export const UNDO = 'M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3';
export const LOCK = 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3';

export function Icon({ path }: { path: string }): ReactNode {
  return (
    <svg className="sk-icon" viewBox="0 0 24 24" aria-hidden>
      <path d={path} />
    </svg>
  );
}

const starAt = (place: number): string =>
  `M${12 + 24 * place} 3l2.8 6 6.4.8-4.7 4.4 1.2 6.4-5.7-3.2-5.7 3.2 1.2-6.4-4.7-4.4 6.4-.8z`;

const starsPath = (count: number): string =>
  Array.from({ length: count }, (_, place) => starAt(place)).join('');

/** A row of `of` stars, of which the first are lit. */
export function StarRow({ lit, of = MOST_STARS }: { lit: number; of?: number }): ReactNode {
  return (
    <svg className="sk-stars" viewBox={`0 0 ${24 * of} 24`} width={`${of}em`} height="1em" aria-hidden>
      <path d={starsPath(of)} />
      <path d={starsPath(lit)} />
    </svg>
  );
}
