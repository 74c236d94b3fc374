import type { CSSProperties, ReactNode } from 'react';
import { useView } from '../hooks/context';
import { formatNumber } from '../locales/fill';
import { hides } from '../runtime/options';
import { seatName } from '../speech/seats';
import { Stat } from './Stat';

/** A seat's score, and how far it has come towards the winning one. */
function Score({ seat, label }: { seat: number; label: string }): ReactNode {
  const { runtime, state, text } = useView();
  const { winScore, players, lives: livesAtStart } = runtime.game.rules;
  const { score, lives } = state.players[seat]!;
  const isSolo = players === 1;
  const hearts = !isSolo && (livesAtStart > 1 || !lives) && (
    <span className="sk-label">{` ♥${formatNumber(lives, text.lang)}`}</span>
  );
  return (
    <div className="sk-stat" data-seat={isSolo ? undefined : seat}>
      <span className="sk-label">{label}</span>
      {/* A page translator replaces text nodes, which React survives only where they have no sibling. */}
      <span className="sk-value" data-part={seat ? undefined : 'score'}>
        <span className="sk-figure">{formatNumber(score, text.lang)}</span>
        {!winScore && hearts}
      </span>
      {winScore && (
        <span
          className="sk-target"
          data-part="progress"
          role="progressbar"
          aria-label={label}
          aria-valuenow={Math.min(score, winScore)}
          aria-valuemax={winScore}
          style={{ '--sk-done': score / winScore } as CSSProperties}
        >
          {`/ ${formatNumber(winScore, text.lang)}`}
        </span>
      )}
      {winScore && hearts}
    </div>
  );
}

/** The HUD's figures. */
export function Stats(): ReactNode {
  const { runtime, state, options, text } = useView();
  const { best, lives, players, people, timeLeft, lead } = state;
  const { lang } = text;
  const isSolo = players.length === 1;
  return (
    <div className="sk-stats">
      {players.map((_, seat) => (
        <Score key={seat} seat={seat} label={isSolo ? text.score : seatName(text, state, seat)} />
      ))}
      {isSolo && lead === undefined && people > 0 && !hides(options, 'best') && (
        <Stat label={text.best} part="best" value={best} lang={lang} />
      )}
      {isSolo && lead !== undefined && (
        <Stat label={text.lead} part="lead">
          {(lead > 0 ? '+' : '') + formatNumber(lead, lang)}
        </Stat>
      )}
      {isSolo && runtime.game.rules.lives > 1 && (
        <Stat label={text.lives} part="lives" value={lives} lang={lang} />
      )}
      {timeLeft !== undefined && <Stat label={text.time} part="time" value={timeLeft} lang={lang} />}
    </div>
  );
}
