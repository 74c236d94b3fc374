import type { ReactNode, RefObject } from 'react';
import { useBeforePaint } from '../hooks/useBeforePaint';
import { Shell } from '../parts/Shell';
import { adoptSheet } from '../styles/sheet';
import type { ReplayStatus } from './Controls';
import playbackCss from './playback.css?raw';
import type { ViewProps } from './props';

interface FrameProps extends ViewProps {
  root: RefObject<HTMLDivElement | null>;
  size: { width: number; height: number };
  status: ReplayStatus | 'error';
  children: ReactNode;
}

/** The game's box, with the viewer's own style sheet added. */
export function Frame({ props, look, text, root, size, status, children }: FrameProps): ReactNode {
  useBeforePaint(() => adoptSheet(root.current!, playbackCss), [root]);
  return (
    <Shell
      root={root}
      look={look}
      width={size.width}
      height={size.height}
      className={props.className}
      style={props.style}
      lang={text.lang}
      aria-label={text.replay}
      data-snake-replay=""
      data-status={status}
    >
      {children}
    </Shell>
  );
}
