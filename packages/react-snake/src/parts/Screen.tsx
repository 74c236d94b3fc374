// The built-in start, pause and result screens.
// A page translator replaces text nodes behind React's back, so each text is the only child of its element.
import type { ReactNode } from 'react';
import { useView } from '../hooks/context';
import { useTouchScreen } from '../hooks/useBrowser';
import { hasEnded } from '../runtime/state';
import { keysHint } from '../speech/narration';
import { namedScores, outcomeOf } from '../speech/outcome';
import { Stat } from './Stat';

function Result(): ReactNode {
  const { state, options, text } = useView();
  const { status, result, best, people } = state;
  const ended = hasEnded(status);
  if (!result || !(ended || (options.welcome && status === 'ready'))) return;
  const scores = namedScores(ended ? text : { ...text, score: text.lastScore }, state, result);
  const hasBest = scores.length === 1 && people > 0 && best > 0;
  return (
    <div className="sk-result">
      {scores.map(({ name, score, seat }, index) => (
        <Stat key={index} label={name} seat={seat}>
          {score}
        </Stat>
      ))}
      {result.newBest ? (
        <Stat label={text.newBest}>{result.score}</Stat>
      ) : (
        hasBest && <Stat label={text.best}>{best}</Stat>
      )}
    </div>
  );
}

export function TurnBasedSwitch(): ReactNode {
  const { runtime, state, text } = useView();
  return (
    <button
      type="button"
      className="sk-plain"
      data-part="turn-based"
      role="switch"
      aria-checked={state.turnBased}
      onClick={() => runtime.actions.setTurnBased(!state.turnBased)}
    >
      <span className="sk-switch" />
      <span className="sk-text">{text.turnBased}</span>
    </button>
  );
}

export function QuitButton({ label }: { label: string }): ReactNode {
  const { actions } = useView().runtime;
  return (
    <button type="button" className="sk-plain" data-part="quit" onClick={actions.quit}>
      {label}
    </button>
  );
}

/** How to steer. It invites a swipe only where one starts the game, and does not scroll the page. */
function useHint(): string {
  const { state, options, text } = useView();
  const touch = useTouchScreen();
  if (state.status !== 'ready' || !state.people) return '';
  if (!touch) return keysHint(text, state.people);
  if (state.people > 1) return text.padsHint;
  return options.globalKeys || options.autoStart ? text.touchHint : '';
}

export function Screen(): ReactNode {
  const { runtime, state, options, text } = useView();
  const { status, result, people, notice } = state;
  const hint = useHint();

  let title = text.paused;
  let action = text.resume;
  if (status === 'ready') {
    title = options.welcome ? text.welcome : text.title;
    action = notice === 'noRules' ? text.retry : text.play;
  } else if (hasEnded(status)) {
    title = outcomeOf(text, state, runtime.game, result).title;
    action = status === 'won' ? text.againAfterWin : text.again;
  }
  const beatGhost = hasEnded(status) && result!.score > (result!.ghostScore ?? Infinity);

  return (
    <>
      <div className="sk-title" data-part="title" data-tone={beatGhost ? 'won' : status}>
        {title}
      </div>
      <Result />
      <div className="sk-actions">
        <button type="button" className="sk-start" data-part="start" onClick={runtime.actions.start}>
          {action}
        </button>
        {status === 'paused' ? <QuitButton label={text.quit} /> : people > 0 && <TurnBasedSwitch />}
      </div>
      <div className="sk-hint">{hint}</div>
    </>
  );
}
