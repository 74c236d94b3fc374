import type { ReactNode } from 'react';
import { useView } from '../hooks/context';
import { useIsLive, useReducedMotion } from '../hooks/useBrowser';
import { Effects } from './Effects';
import { IconButton, PAUSE_ICON, PLAY_ICON } from './Icon';
import { partAttributes, type PartProps } from './partProps';
import { SeatScores } from './SeatScores';
import { Stat } from './Stat';
import { Strut } from './Strut';

const SPEAKER = 'M3 10v4h4l4 4V6l-4 4z';
const SOUND_ON = `${SPEAKER}M15 9q2 3 0 6m3-9q5 6 0 12`;
const SOUND_OFF = `${SPEAKER}M16 10l4 4m0-4l-4 4`;
const FULLSCREEN = 'M5 9V5h4m6 0h4v4m0 6v4h-4m-6 0H5v-4';

/** A bar of fixed height, which holds its room in server-rendered markup and fills once it is styled. */
export function Bar({ children, ...props }: PartProps & { children: ReactNode }): ReactNode {
  return <div {...partAttributes('hud', props)}>{useIsLive() ? children : <Strut />}</div>;
}

function Scores(): ReactNode {
  const { runtime, state, text } = useView();
  const { score, best, lives, players, people, timeLeft, lead } = state;
  const hasLives = runtime.game.rules.lives > 1;
  return (
    <div className="sk-stats">
      {players.length > 1 ? (
        <SeatScores hasLives={hasLives} />
      ) : (
        <>
          <Stat label={text.score} part="score">
            {score}
          </Stat>
          {lead === undefined && people > 0 && (
            <Stat label={text.best} part="best">
              {best}
            </Stat>
          )}
          {lead !== undefined && (
            <Stat label={text.lead} part="lead">
              {lead > 0 ? `+${lead}` : lead}
            </Stat>
          )}
          {hasLives && (
            <Stat label={text.lives} part="lives">
              {lives}
            </Stat>
          )}
        </>
      )}
      {timeLeft !== undefined && (
        <Stat label={text.time} part="time">
          {timeLeft}
        </Stat>
      )}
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

  function togglePause(): void {
    if (attracts) runtime.setAttractPaused(!paused);
    else if (paused) actions.resume();
    else actions.pause();
  }

  return (
    <>
      <IconButton
        data-part="pause"
        label={text.pause}
        path={paused ? PLAY_ICON : PAUSE_ICON}
        aria-pressed={paused}
        aria-disabled={!attracts && !paused && status !== 'playing'}
        onClick={togglePause}
      />
      <IconButton
        data-part="sound"
        label={text.sound}
        path={sound ? SOUND_ON : SOUND_OFF}
        aria-pressed={sound}
        onClick={() => actions.setSound(!sound)}
      />
      {document.fullscreenEnabled && (
        <IconButton
          data-part="fullscreen"
          label={text.fullscreen}
          path={FULLSCREEN}
          onClick={() => toggleFullscreen(root.current!)}
        />
      )}
    </>
  );
}

export interface SnakeHudProps extends PartProps {
  /** Takes the place of the caption, for a goal of your own or the like. It can use the game's hooks. */
  children?: ReactNode;
}

/** The bar with the scores, the effects, the caption, and the switches for pause, sound and full screen. */
export function SnakeHud({ children, ...props }: SnakeHudProps): ReactNode {
  const { state, options, text } = useView();
  const { caption = '' } = options;
  return (
    <Bar {...props}>
      <Scores />
      {state.effects.length > 0 && <Effects />}
      <div className="sk-caption" data-part="caption" dir="auto">
        {children ?? (Object.hasOwn(text.captions, caption) ? text.captions[caption] : caption)}
      </div>
      <Tools />
    </Bar>
  );
}
