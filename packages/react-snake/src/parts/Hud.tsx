import type { ReactNode } from 'react';
import { useView } from '../hooks/context';
import { useIsLive, useReducedMotion } from '../hooks/useBrowser';
import { fill } from '../locales/fill';
import { IconButton, PAUSE_ICON, PLAY_ICON } from './Icon';
import { partAttributes, type PartProps } from './partProps';

const SPEAKER = 'M3 10v4h4l4 4V6l-4 4z';
const SOUND_ON = `${SPEAKER}M15 9q2 3 0 6m3-9q5 6 0 12`;
const SOUND_OFF = `${SPEAKER}M16 10l4 4m0-4l-4 4`;
const FULLSCREEN = 'M5 9V5h4m6 0h4v4m0 6v4h-4m-6 0H5v-4';

interface StatProps {
  label: string;
  part?: string;
  seat?: number;
  children: ReactNode;
}

export function Stat({ label, part, seat, children }: StatProps): ReactNode {
  return (
    <div className="sk-stat" data-seat={seat}>
      <span className="sk-label">{label}</span>
      <span className="sk-value" data-part={part}>
        {children}
      </span>
    </div>
  );
}

/** A bar of fixed height, which holds its room in server-rendered markup and fills once it is styled. */
export function Bar({ children, ...props }: PartProps & { children: ReactNode }): ReactNode {
  return (
    <div {...partAttributes('hud', props)}>
      {useIsLive() ? (
        children
      ) : (
        // Its shape asks for the natural width where the container fits its content.
        <svg className="sk-strut" display="block" width="100%" height="48" viewBox="0 0 640 48" aria-hidden />
      )}
    </div>
  );
}

function Scores(): ReactNode {
  const { runtime, state, text } = useView();
  const { score, best, lives, players, timeLeft, lead } = state;
  const hasLives = runtime.game.rules.lives > 1;
  return (
    <div className="sk-stats">
      {players.length > 1 ? (
        players.map((player, seat) => (
          <Stat
            key={seat}
            label={fill(text.player, { n: seat + 1 })}
            part={seat ? undefined : 'score'}
            seat={seat}
          >
            {player.score}
            {(hasLives || !player.lives) && <span className="sk-label"> ♥{player.lives}</span>}
          </Stat>
        ))
      ) : (
        <>
          <Stat label={text.score} part="score">
            {score}
          </Stat>
          {lead === undefined ? (
            <Stat label={text.best} part="best">
              {best}
            </Stat>
          ) : (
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
  const togglePause = (): void =>
    attracts ? runtime.setAttractPaused(!paused) : paused ? actions.resume() : actions.pause();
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

/** The bar with the scores, the caption, and the switches for pause, sound and full screen. */
export function SnakeHud(props: PartProps): ReactNode {
  const { caption } = useView().options;
  return (
    <Bar {...props}>
      <Scores />
      <span className="sk-caption" data-part="caption" dir="auto">
        {caption}
      </span>
      <Tools />
    </Bar>
  );
}
