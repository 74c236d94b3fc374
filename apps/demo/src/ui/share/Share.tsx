import type { SnakeError } from '@snakekit/react-snake/core';
import { type ReactNode, useState } from 'react';
import { useText } from '../../text/useText';
import { DOWNLOAD, Icon } from '../Icon';
import type { Shared } from './sharePicture';

const SHARE = 'M12 14V4M8.5 7.5L12 4l3.5 3.5M8 11H5v9h14v-9h-3';

export function Share({ className = 'button', ...shared }: Shared & { className?: string }): ReactNode {
  const text = useText();
  const [state, setState] = useState<'idle' | 'busy' | 'noPicture' | 'noCanvas'>('idle');
  const hasSheet = 'canShare' in navigator;
  const label = hasSheet ? text.share : text.savePicture;

  async function share(): Promise<void> {
    if (state === 'busy') return;
    setState('busy');
    try {
      const { sharePicture } = await import('./sharePicture');
      await sharePicture(shared, text);
      setState('idle');
    } catch (error) {
      setState((error as SnakeError).code === 'canvas-unreadable' ? 'noCanvas' : 'noPicture');
    }
  }

  return (
    <button className={className} aria-disabled={state === 'busy'} onClick={share}>
      <Icon path={hasSheet ? SHARE : DOWNLOAD} />
      <span aria-live="polite">{state === 'idle' || state === 'busy' ? label : text[state]}</span>
    </button>
  );
}
