import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { hasEnded } from '../controller/state';
import { useGame } from '../hooks/context';
import { useIsLive, useMedia } from '../hooks/useBrowser';
import { fill } from '../locales/fill';
import { keysHint, outcomeText } from '../platform/narration';
import { Stat } from './Hud';
import { partAttributes, type PartProps } from './partProps';

export interface SnakeOverlayProps extends PartProps {
  /** Goes below the buttons of the start, pause and result screens. */
  children?: ReactNode;
}

function Result(): ReactNode {
  const { controller, options, text } = useGame();
  const { status, result, best } = useStore(controller.store);
  const ended = hasEnded(status);
  if (!result || !(ended || (options.welcome && status === 'ready'))) return;
  const { scores, score, newBest } = result;
  return (
    <div className="sk-result">
      {scores.map((each, seat) =>
        scores.length > 1 ? (
          <Stat key={seat} label={fill(text.player, { n: seat + 1 })} seat={seat}>
            {each}
          </Stat>
        ) : (
          <Stat key={seat} label={ended ? text.score : text.lastScore}>
            {score}
          </Stat>
        ),
      )}
      {newBest ? (
        <Stat label={text.newBest}>{score}</Stat>
      ) : (
        scores.length === 1 && best > 0 && <Stat label={text.best}>{best}</Stat>
      )}
    </div>
  );
}

function Screen({ children }: { children: ReactNode }): ReactNode {
  const { controller, options, text } = useGame();
  const { actions, session } = controller;
  const { status, result, turnBased, people } = useStore(controller.store);
  const touch = useMedia('(pointer:coarse)');
  const ready = status === 'ready';
  const paused = status === 'paused';
  const greeting = options.welcome ? text.welcome : text.title;
  return (
    <>
      <div className="sk-title" data-part="title" data-tone={status}>
        {ready ? greeting : paused ? text.paused : outcomeText(text, result!, session.match.game)}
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
  const { controller, options, text } = useGame();
  const { status, hold, error } = useStore(controller.store);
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
