import type { ReactNode } from 'react';
import { formatNumber } from '../locales/fill';

interface StatProps {
  label: string;
  part?: string | undefined;
  seat?: number | undefined;
  /** A number, and the language that writes it. For anything else there are `children`. */
  value?: number;
  lang?: string;
  children?: ReactNode;
}

export function Stat({ label, part, seat, value, lang = 'en', children }: StatProps): ReactNode {
  return (
    <div className="sk-stat" data-seat={seat}>
      <span className="sk-label">{label}</span>
      <span className="sk-value" data-part={part}>
        {children ?? formatNumber(value!, lang)}
      </span>
    </div>
  );
}
