import type { ReactNode } from 'react';

interface StatProps {
  label: string;
  part?: string | undefined;
  seat?: number | undefined;
  children: ReactNode;
}

export function Stat({ label, part, seat, children }: StatProps): ReactNode {
  return (
    <div className="sk-stat" data-seat={seat}>
      <span className="sk-label">{label}</span>
      <span className="sk-value" data-part={part}>
        {children}
      </span>
    </div>
  );
}
