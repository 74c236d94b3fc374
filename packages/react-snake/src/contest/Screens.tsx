// A page translator replaces text nodes behind React's back, so each text is the only child of its element.
import { type ReactNode, useId, useState } from 'react';
import { useStore } from 'zustand';
import { useView } from '../hooks/context';
import { fill } from '../locales/fill';
import { Briefing } from '../parts/Briefing';
import { Prize } from '../parts/Prize';
import { Stat } from '../parts/Stat';
import { TurnBasedSwitch } from '../parts/Switch';
import { outcomeOf } from '../speech/outcome';
import { type Entrant, needsDetails } from './entrant';
import { Form } from './Form';
import { obstacleOf, offerOf, troubleOf } from './notes';
import type { Standing } from './protocol';
import { useWords, withTime } from './strings';

interface Props {
  entrant: Entrant;
}

function Line({ part, children }: { part: string; children: string | false | undefined }): ReactNode {
  return (
    children && (
      <div className="sk-line" data-part={part} dir="auto">
        {children}
      </div>
    )
  );
}

export function Trouble({ entrant }: Props): ReactNode {
  const words = useWords();
  const state = useStore(entrant.state);
  const cardWarns = useView().state.unsaved;
  return (
    <>
      <Line part="unsaved">{state.unsaved && !cardWarns && words.unsaved}</Line>
      <Line part="trouble">{troubleOf(words, state)}</Line>
    </>
  );
}

/** The player's code, or else what there is to win. */
function Reward({ standing, withOffer }: { standing: Standing; withOffer: boolean }): ReactNode {
  const offer = offerOf(useWords(), standing);
  const { code, text = '', link, inStock } = standing.prize ?? {};
  if (code) return <Prize prize={{ text, code, link }} won />;
  return (
    <>
      <Line part="goal">{offer}</Line>
      {withOffer && offer && inStock && text && <Prize prize={{ text }} />}
    </>
  );
}

/** The way into a game: the form if it is due, a button, or the reason why there is none. */
function Actions({ entrant, standing, play }: Props & { standing: Standing; play: string }): ReactNode {
  const { actions } = useView().runtime;
  const words = useWords();
  const state = useStore(entrant.state);
  const obstacle = obstacleOf(words, standing);
  const hasScore = state.waiting.length > 0;
  const { gamesLeft } = standing;
  const formId = useId();
  const [edits, setEdits] = useState(false);
  const isDue = needsDetails(state);
  // Only a game can take details to the server.
  const canEnter = hasScore || !obstacle;
  const asks = canEnter && (isDue || edits);
  const sends = asks && hasScore;

  return (
    <>
      {asks ? (
        <Form
          id={formId}
          standing={standing}
          details={state.details}
          onDone={(details) => {
            entrant.giveDetails(details);
            setEdits(false);
            if (!hasScore) actions.start();
          }}
        />
      ) : (
        <Line part="obstacle">{obstacle}</Line>
      )}
      <div className="sk-actions">
        {/* Not `sk-start`, as the game cancels what a click on its own buttons would do. */}
        {asks && (
          <button type="submit" form={formId} className="snake-button" data-part="start">
            {sends ? words.sendScore : play}
          </button>
        )}
        {!asks && !obstacle && (
          <button type="button" className="sk-start" data-part="start" onClick={actions.start}>
            {play}
          </button>
        )}
        {/* It also picks the table that shows. */}
        {!sends && <TurnBasedSwitch />}
      </div>
      {canEnter && !isDue && state.details && (
        <button type="button" className="sk-plain" data-part="edit" onClick={() => setEdits(!edits)}>
          {edits ? words.cancel : words.editDetails}
        </button>
      )}
      <Line part="games-left">
        {!asks &&
          !obstacle &&
          !hasScore &&
          !!gamesLeft &&
          fill(words.gamesLeft, { n: gamesLeft }, words.lang)}
      </Line>
    </>
  );
}

export function Start({ entrant }: Props): ReactNode {
  const { notice } = useView().state;
  const words = useWords();
  const { standing, offline } = useStore(entrant.state);
  if (!standing) return <Line part="waiting">{!offline && words.loading}</Line>;
  const { phase, closes } = standing;
  return (
    <>
      <div className="sk-title" data-part="title" data-tone="ready">
        {words.title}
      </div>
      {phase !== 'closed' && <Briefing />}
      <Reward standing={standing} withOffer />
      <Actions entrant={entrant} standing={standing} play={notice === 'noRules' ? words.retry : words.play} />
      <Line part="closes">
        {phase === 'open' && !!closes && withTime(words.closesAt, closes, words.lang)}
      </Line>
    </>
  );
}

export function Result({ entrant }: Props): ReactNode {
  const { runtime, state } = useView();
  const words = useWords();
  const { standing, waiting, uncounted } = useStore(entrant.state);
  const { status, result } = state;
  if (!standing || !result) return;
  const { own } = standing[result.turnBased ? 'turnBased' : 'timed'];
  const isAnswered = !waiting.length && !uncounted;
  const winsPrize = isAnswered && standing.prize?.code && result.score >= standing.prize.score;
  return (
    <>
      <div className="sk-title" data-part="title" data-tone={winsPrize ? 'won' : status}>
        {winsPrize ? words.won : outcomeOf(words, state, runtime.game, result).title}
      </div>
      <div className="sk-result" data-part="scores">
        <Stat label={words.score} value={result.score} lang={words.lang} />
        {own && isAnswered && (
          <>
            {own.score > result.score && <Stat label={words.best} value={own.score} lang={words.lang} />}
            <Stat label={words.rank} part="rank" value={own.rank} lang={words.lang} />
          </>
        )}
      </div>
      {!waiting.length && <Reward standing={standing} withOffer={false} />}
      <Actions entrant={entrant} standing={standing} play={words.again} />
    </>
  );
}
