import type { ReactNode } from 'react';
import { hasEnded } from '../runtime/state';
import { useView } from '../hooks/context';
import { useIsLive, useMedia } from '../hooks/useBrowser';
import { fill } from '../locales/fill';
import { keysHint, outcomeText } from '../speech/narration';
import { Stat } from './Hud';
import { partAttributes, type PartProps } from './partProps';

export interface SnakeOverlayProps extends PartProps {
  /** Goes below the buttons of the start, pause and result screens. */
  children?: ReactNode;
}

function Result(): ReactNode {
  const { state, options, text } = useView();
  const { status, result, best } = state;
  const ended = hasEnded(status);
  if (!result || !(ended || (options.welcome && status === 'ready'))) return;
  const { scores, score, newBest } = result;
  const several = scores.length > 1;
  return (
    <div className="sk-result">
      {scores.map((each, seat) => (
        <Stat
          key={seat}
          label={several ? fill(text.player, { n: seat + 1 }) : ended ? text.score : text.lastScore}
          seat={several ? seat : undefined}
        >
          {each}
        </Stat>
      ))}
      {newBest ? (
        <Stat label={text.newBest}>{score}</Stat>
      ) : (
        !several && best > 0 && <Stat label={text.best}>{best}</Stat>
      )}
    </div>
  );
}

function Screen({ children }: { children: ReactNode }): ReactNode {
  const { runtime, state, options, text } = useView();
  const { actions } = runtime;
  const { status, result, turnBased, people } = state;
  const touch = useMedia('(pointer:coarse)');
  const ready = status === 'ready';
  const paused = status === 'paused';
  const greeting = options.welcome ? text.welcome : text.title;
  return (
    <>
      <div className="sk-title" data-part="title" data-tone={status}>
        {ready ? greeting : paused ? text.paused : outcomeText(text, result!, runtime.game)}
      </div>
      <Result />
      <div className="sk-actions">
        <button type="button" className="sk-start" data-part="start" onClick={actions.start}>
          {ready ? text.play : paused ? text.resume : text.again}
        </button>
        {paused ? (
          <button key="quit" type="button" className="sk-plain" data-part="quit" onClick={actions.quit}>
            {text.quit}
          </button>
        ) : (
          people > 0 && (
            <button
              type="button"
              className="sk-plain"
              data-part="turn-based"
              role="switch"
              aria-checked={turnBased}
              onClick={() => actions.setTurnBased(!turnBased)}
            >
              <span className="sk-switch" />
              {text.turnBased}
            </button>
          )
        )}
      </div>
      {ready && people > 0 && (
        <div className="sk-hint">{touch && people === 1 ? text.touchHint : keysHint(text, people)}</div>
      )}
      {children}
    </>
  );
}

/** The start, pause, result and error screens, over the nearest `<SnakeBoard>` or `<SnakeRoot>` around it. */
export function SnakeOverlay({ children, ...props }: SnakeOverlayProps): ReactNode {
  const { state, options, text } = useView();
  const { status, hold, error } = state;
  const playing = status === 'playing';
  if (!useIsLive() || (playing && !hold)) return;
  // A slim screen leaves the board in view.
  const slim = playing || (status === 'ready' && (options.autoStart || !!options.attract));

  return (
    <div {...partAttributes('overlay', props)} data-slim={slim ? '' : undefined}>
      <div className="sk-card" dir="auto" data-hold={playing ? hold : undefined}>
        {playing ? (
          text[hold === 'key' ? 'carryOn' : 'getReady']
        ) : status === 'error' ? (
          <div className="sk-error" role="alert" tabIndex={0}>
            <div className="sk-value">{text.error}</div>
            {error?.message}
          </div>
        ) : (
          <Screen>{children}</Screen>
        )}
      </div>
    </div>
  );
}
