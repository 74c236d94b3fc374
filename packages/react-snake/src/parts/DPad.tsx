import { DIRECTIONS } from '@snakekit/core/board';
import { type ReactNode, useState } from 'react';
import { useView } from '../hooks/context';
import { useIsLive, useMedia } from '../hooks/useBrowser';
import { obey } from '../input/intent';
import { IconButton } from './Icon';
import { partAttributes, type PartProps } from './partProps';

export interface SnakeDPadProps extends PartProps {
  /**
   * `'touch'` shows it where the main pointer is a finger, and once the board has been touched.
   * @default 'touch'
   */
  show?: 'touch' | 'always' | 'never';
}

const CHEVRONS = ['M6 15l6-6 6 6', 'M9 6l6 6-6 6', 'M6 9l6 6 6-6', 'M15 6l-6 6 6 6'];

/** Four steering buttons, for a finger. */
export function SnakeDPad({ show = 'touch', ...props }: SnakeDPadProps): ReactNode {
  const { runtime, state, text } = useView();
  const { people, round, touched } = state;
  const coarse = useMedia('(pointer:coarse)');
  // A server cannot know the device and kept no room, so appearing at once would shift the page.
  const [fromServer] = useState(!useIsLive());
  const wanted = show === 'always' || (show === 'touch' && (coarse || touched));
  if (!wanted || !people || (fromServer && !round)) return;

  return (
    <div {...partAttributes('dpad', props)}>
      {DIRECTIONS.map((direction, heading) => (
        <IconButton
          key={direction}
          className="sk-key"
          data-direction={direction}
          label={text[direction]}
          path={CHEVRONS[heading]!}
          // A keyboard has its own arrows.
          tabIndex={-1}
          // A finger steers as it lands. Assistive technology sends only a click, with no count.
          onPointerDown={() => obey(runtime, direction)}
          onClick={({ detail }) => detail || obey(runtime, direction)}
        />
      ))}
    </div>
  );
}
