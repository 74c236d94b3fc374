import type { ReactNode } from 'react';
import { useSnakeActions } from '../../hooks/context';
import { useEnclosingCampaign } from '../context';
import { Icon, MAP, RETRY } from '../icons';
import { useExits } from '../useMenu';

interface ButtonProps {
  part: string;
  label: string;
  onClick: () => void;
}

export function MainButton({ part, label, onClick }: ButtonProps): ReactNode {
  return (
    <button type="button" className="sk-start" data-part={part} onClick={onClick}>
      {label}
    </button>
  );
}

function SideButton({ part, label, icon, onClick }: ButtonProps & { icon: string }): ReactNode {
  return (
    <button type="button" className="sk-plain" data-part={part} onClick={onClick}>
      <Icon path={icon} />
      <span className="sk-text">{label}</span>
    </button>
  );
}

export function RetryButton(): ReactNode {
  const { restart } = useSnakeActions();
  const { words } = useEnclosingCampaign();
  return <SideButton part="retry" label={words.restart} icon={RETRY} onClick={restart} />;
}

export function MapButton(): ReactNode {
  const { words } = useEnclosingCampaign();
  const { toMap } = useExits();
  return toMap && <SideButton part="to-map" label={words.map} icon={MAP} onClick={toMap} />;
}

export function Switch({ part, label, on, onClick }: ButtonProps & { on: boolean }): ReactNode {
  return (
    <button
      type="button"
      className="sk-plain"
      data-part={part}
      role="switch"
      aria-checked={on}
      onClick={onClick}
    >
      <span className="sk-switch" />
      <span className="sk-text">{label}</span>
    </button>
  );
}
