import type { ReactNode } from 'react';
import { Icon } from './Icon';

const CHEVRON = 'M7 10l5 5 5-5';

interface DrawerProps {
  label: string;
  value?: string;
  picture?: ReactNode;
  /** Of the drawers with one name, one is open at a time. */
  name?: string;
  /** Whether it is open at first. */
  open?: boolean;
  children: ReactNode;
}

export function Drawer({ label, value, picture, children, ...attributes }: DrawerProps): ReactNode {
  return (
    <details className="drawer" {...attributes}>
      <summary>
        {picture}
        <b>{label}</b> <span>{value}</span>
        <Icon path={CHEVRON} />
      </summary>
      {children}
    </details>
  );
}
