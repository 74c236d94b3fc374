import { DIRECTIONS } from '@snakekit/core/board';
import { type ReactNode, useContext, useRef, useState } from 'react';
import { useView } from '../hooks/context';
import { useIsLive, useTouchScreen } from '../hooks/useBrowser';
import { WrapperContext } from '../hooks/wrapper';
import { obey } from '../input/intent';
import { takesSwipes } from '../input/swipe';
import { seatName } from '../speech/seats';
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

/** One person's four buttons. Among several, they have the name and colour of that person's `seat`. */
function Pad({ person, seat }: { person: number; seat: number | undefined }): ReactNode {
  const { runtime, state, options, text } = useView();
  const hasSteered = useRef(false);
  const named = seat !== undefined && { role: 'group', 'aria-label': seatName(text, state, seat) };
  return (
    <div className="sk-pad" data-seat={seat} {...named}>
      {DIRECTIONS.map((direction, heading) => (
        <IconButton
          key={direction}
          className="sk-key"
          data-direction={direction}
          label={text[direction]}
          path={CHEVRONS[heading]!}
          // A keyboard has its own arrows.
          tabIndex={-1}
          // In play a finger steers as it lands. At other times it may be about to scroll, so only a tap counts.
          onPointerDown={() => {
            hasSteered.current = takesSwipes(state, options);
            if (hasSteered.current) obey(runtime, direction, person);
          }}
          // Assistive technology sends only a click, with no count.
          onClick={({ detail: clickCount }) =>
            (!clickCount || !hasSteered.current) && obey(runtime, direction, person)
          }
        />
      ))}
    </div>
  );
}

/** Four steering buttons for each person who plays. */
export function SnakeDPad({ show = 'touch', ...props }: SnakeDPadProps): ReactNode {
  const { people, personSeats, round, touched } = useView().state;
  const coarse = useTouchScreen();
  // Neither a server nor a placeholder keeps room for the pad, so appearing at once would shift the page.
  const [fromServer] = useState(!useIsLive());
  const { cameLate } = useContext(WrapperContext);
  const waitsForGame = (fromServer || cameLate) && round === 0;
  const wanted = show === 'always' || (show === 'touch' && (coarse || touched));
  if (!wanted || !people || waitsForGame) return;

  return (
    <div {...partAttributes('dpad', props)}>
      {personSeats.map((seat, person) => (
        <Pad key={seat} person={person} seat={people > 1 ? seat : undefined} />
      ))}
    </div>
  );
}
