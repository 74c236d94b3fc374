import type { ReactNode } from 'react';
import { useView } from '../../hooks/context';
import { useEnclosingCampaign, useExits } from '../context';
import { Icon, MAP, RETRY, UNDO } from '../icons';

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
  const { retry } = useExits();
  const { words } = useEnclosingCampaign();
  return <SideButton part="retry" label={words.restart} icon={RETRY} onClick={retry} />;
}

export function UndoButton(): ReactNode {
  const { runtime, state } = useView();
  const { words } = useEnclosingCampaign();
  return (
    state.canUndo && <SideButton part="take-back" label={words.undo} icon={UNDO} onClick={runtime.undo} />
  );
}

export function MapButton(): ReactNode {
  const { words } = useEnclosingCampaign();
  const { toMap } = useExits();
  return toMap && <SideButton part="to-map" label={words.map} icon={MAP} onClick={toMap} />;
}
