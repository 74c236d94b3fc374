import type { ComponentProps, ReactNode } from 'react';
import { Icon } from './Icon';

interface IconButtonProps extends ComponentProps<'button'> {
  label: string;
  path: string;
}

export function IconButton({ label, path, ...attributes }: IconButtonProps): ReactNode {
  return (
    <button className="tool" aria-label={label} title={label} {...attributes}>
      <Icon path={path} />
    </button>
  );
}
