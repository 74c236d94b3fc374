// The built-in start, pause and result screens.
// A page translator replaces text nodes behind React's back, so each text is the only child of its element.
import type { ReactNode } from 'react';
import { useView } from '../hooks/context';
import { useTouchScreen } from '../hooks/useBrowser';
import { hides } from '../runtime/options';
import { beatsGhost } from '../runtime/play';
import { type GameResult, hasEnded, type QuitResult } from '../runtime/state';
import { keysHint } from '../speech/narration';
import { namedScores, outcomeOf } from '../speech/outcome';
import { Briefing, Modes } from './Briefing';
import { Prize } from './Prize';
import { Stat } from './Stat';
import { TurnBasedSwitch } from './Switch';

function Scores({ result, label }: { result: GameResult | QuitResult; label: string }): ReactNode {
  const { state, options, text } = useView();
  const { best, people } = state;
  const scores = namedScores({ ...text, score: label }, state, result);
  const hasBest = result.newBest || (scores.length === 1 && people > 0 && best > 0);
  return (
    <div className="sk-result" data-part="scores">
      {scores.map(({ name, score, seat }, index) => (
        <Stat key={index} label={name} seat={seat} value={score} lang={text.lang} />
      ))}
      {hasBest && !hides(options, 'best') && (
        <Stat
          label={result.newBest ? text.newBest : text.best}
          value={result.newBest ? result.score : best}
          lang={text.lang}
        />
      )}
    </div>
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

function Hint(): ReactNode {
  const { state, text } = useView();
  const { people } = state;
  const touch = useTouchScreen();
  // A swipe on a card scrolls, so a finger is told to swipe only once the game is on.
  const hint = touch ? people > 1 && text.padsHint : people > 0 && keysHint(text, people);
  return <div className="sk-hint">{state.status === 'ready' && hint}</div>;
}

export function Screen(): ReactNode {
  const { runtime, state, options, text } = useView();
  const { status, result, quitResult, wonPrize, people, notice } = state;
  const isReady = status === 'ready';
  const outcome = hasEnded(status) ? outcomeOf(text, state, runtime.game, result) : undefined;
  const prize = people > 0 && status !== 'paused' ? options.prize : undefined;
  const won = prize && wonPrize;
  const isPrizeGiving = won && status === 'won';
  const lastResult = quitResult ?? (options.welcome ? result : undefined);

  let title = outcome?.title ?? text.paused;
  let action = text.resume;
  if (isReady) {
    title = options.welcome ? text.welcome : text.title;
    action = notice === 'noRules' ? text.retry : text.play;
  } else if (outcome) action = status === 'won' ? text.againAfterWin : text.again;

  return (
    <>
      <div className="sk-title" data-part="title" data-tone={outcome && beatsGhost(result!) ? 'won' : status}>
        {title}
      </div>
      {isReady && <Briefing />}
      {isReady && lastResult && <Scores result={lastResult} label={text.lastScore} />}
      {outcome && !isPrizeGiving && (
        <>
          <div className="sk-why" data-part="reason">
            {outcome.reason}
          </div>
          <Scores result={result!} label={text.score} />
        </>
      )}
      {won && <Prize prize={won} won />}
      {prize && prize.text !== won?.text && <Prize prize={prize} />}
      <div className="sk-actions">
        <button
          type="button"
          // The prize's link is then what the screen leads to.
          className={won?.link ? 'sk-plain' : 'sk-start'}
          data-part="start"
          onClick={runtime.actions.start}
        >
          {action}
        </button>
        {status === 'paused' ? <QuitButton label={text.quit} /> : !isPrizeGiving && <TurnBasedSwitch />}
      </div>
      {status === 'paused' && <Modes />}
      <Hint />
    </>
  );
}
