import { type ReactNode, useState } from 'react';
import { Icon } from './Icon';

const CHEVRON = 'M7 10l5 5 5-5';

interface DrawerProps {
  label: string;
  value?: ReactNode;
  picture?: ReactNode;
  /** Of the drawers with one name, one is open at a time. */
  name?: string;
  /** Whether it is open at first. */
  open?: boolean;
  children: ReactNode;
}

/** Its contents are made, and so load what they need, when it is first opened. */
export function Drawer({ label, value, picture, children, ...attributes }: DrawerProps): ReactNode {
  const [used, setUsed] = useState(attributes.open);
  return (
    <details className="drawer" {...attributes} onToggle={() => setUsed(true)}>
      <summary onClick={() => setUsed(true)}>
        {picture}
        <b>{label}</b> <span>{value}</span>
        <Icon path={CHEVRON} />
      </summary>
      {used && children}
    </details>
  );
}
