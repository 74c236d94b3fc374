import { textIn } from '@snakekit/core';
import { type ReactNode, useRef } from 'react';
import { useView } from '../hooks/context';
import { useBeforePaint } from '../hooks/useBeforePaint';
import { useIsLive, useReducedMotion } from '../hooks/useBrowser';
import { hides } from '../runtime/options';
import { translated } from '../speech/narration';
import { Effects } from './Effects';
import { IconButton, PAUSE_ICON, PLAY_ICON } from './Icon';
import { partAttributes, type PartProps } from './partProps';
import { Stats } from './Stats';
import { BAR_HEIGHT, Strut } from './Strut';

const SPEAKER = 'M3 10v4h4l4 4V6l-4 4z';
const SOUND_ON = `${SPEAKER}M15 9q2 3 0 6m3-9q5 6 0 12`;
const SOUND_OFF = `${SPEAKER}M16 10l4 4m0-4l-4 4`;
const FULLSCREEN = 'M5 9V5h4m6 0h4v4m0 6v4h-4m-6 0H5v-4';

/** A caption with more letters than these gets a row of its own: in a narrow HUD, and in any. */
const SHORT_CAPTION = 6;
const LONG_CAPTION = 32;

/** A bar that holds its room in server-rendered markup and fills once it is styled. */
export function Bar({ children, ...props }: PartProps & { children: ReactNode }): ReactNode {
  const bar = useRef<HTMLDivElement>(null);
  // Further rows come out of the board's room where the screen is short.
  useBeforePaint(() => {
    const element = bar.current!;
    const style = element.parentElement?.style;
    const tell = (height: number): void =>
      style?.setProperty('--sk-hud-rows', height > BAR_HEIGHT ? `${height - BAR_HEIGHT}px` : '');
    // The jsdom of a host's tests has no sizes.
    const observer = globalThis.ResizeObserver && new ResizeObserver(() => tell(element.offsetHeight));
    observer?.observe(element);
    return () => {
      observer?.disconnect();
      tell(0);
    };
  }, []);
  return (
    <div {...partAttributes('hud', props)} dir="auto" ref={bar}>
      {useIsLive() ? children : <Strut />}
    </div>
  );
}

function toggleFullscreen(root: HTMLElement): void {
  const change = root.matches(':fullscreen') ? root.ownerDocument.exitFullscreen() : root.requestFullscreen();
  change.catch(() => {}); // The browser may refuse; the game then stays as it is.
}

function Tools(): ReactNode {
  const { runtime, state, options, text, root } = useView();
  const { actions } = runtime;
  const { status, sound, attractPaused } = state;
  const attracts = !useReducedMotion() && status === 'ready' && !!options.attract;
  const paused = attracts ? attractPaused : status === 'paused';
  const isIdle = !attracts && !paused && status !== 'playing';

  function togglePause(): void {
    if (attracts) runtime.setAttractPaused(!paused);
    else if (paused) actions.resume();
    else actions.pause();
  }

  return (
    <div className="sk-tools">
      <IconButton
        data-part="pause"
        label={text.pause}
        path={paused ? PLAY_ICON : PAUSE_ICON}
        aria-pressed={paused}
        aria-disabled={isIdle}
        tabIndex={isIdle ? -1 : undefined}
        onClick={togglePause}
      />
      {!hides(options, 'sound') && (
        <IconButton
          data-part="sound"
          label={text.sound}
          path={sound ? SOUND_ON : SOUND_OFF}
          aria-pressed={sound}
          onClick={() => actions.setSound(!sound)}
        />
      )}
      {document.fullscreenEnabled && !hides(options, 'fullscreen') && (
        <IconButton
          data-part="fullscreen"
          label={text.fullscreen}
          path={FULLSCREEN}
          onClick={() => toggleFullscreen(root.current!)}
        />
      )}
    </div>
  );
}

export interface SnakeHudProps extends PartProps {
  /** Takes the place of the caption, for a goal of your own or the like. It can use the game's hooks. */
  children?: ReactNode;
}

/** The bar with the scores, the effects, the caption, and the switches for pause, sound and full screen. */
export function SnakeHud({ children, ...props }: SnakeHudProps): ReactNode {
  const { state, options, text } = useView();
  if (hides(options, 'hud')) return;
  const caption = options.caption ? translated(text, 'captions', options.caption) : '';
  const letters = children ? 0 : caption.length;
  const length = letters > LONG_CAPTION ? 'long' : letters > SHORT_CAPTION ? 'medium' : undefined;
  return (
    <Bar {...props}>
      <Stats />
      <Effects />
      <div className="sk-caption" data-part="caption" data-length={length} dir="auto">
        {children ?? caption}
      </div>
      <Tools />
      {state.question && (
        <div className="sk-question" data-part="question" dir="auto">
          {textIn(state.question, text.lang)}
        </div>
      )}
    </Bar>
  );
}
