import type { ReactNode } from 'react';
import { useView } from '../hooks/context';
import { modeLines, raceTermsOf, sentences, termsOf } from '../speech/briefing';

/** The game's modes, each with its line. */
export function Modes(): ReactNode {
  const { runtime, text } = useView();
  return (
    <div className="sk-modes" data-part="modes">
      {modeLines(text, runtime.game).map(({ title, line }, index) => (
        <div key={index} className="sk-mode">
          <span className="sk-text">{title}</span>
          <span className="sk-text" dir="auto">{` ${line}`}</span>
        </div>
      ))}
    </div>
  );
}

/** What wins this game, and what is special about it. */
export function Briefing(): ReactNode {
  const { runtime, state, text } = useView();
  return (
    <>
      <div className="sk-why" data-part="terms">
        {sentences(termsOf(text, runtime.game), raceTermsOf(text, state))}
      </div>
      <Modes />
    </>
  );
}
