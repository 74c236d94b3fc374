import type { SnakeError } from '@snakekit/react-snake/core';
import type { ReactNode } from 'react';
import type { Texts } from '../text/en';
import { explain, useReasons } from '../text/reasons';
import { useText } from '../text/useText';

/** The engine words these for a programmer, by the names of rules that a player has never seen. */
function inPlainWords({ field = '' }: SnakeError, { refusals }: Texts): string | undefined {
  if (field === 'date') return refusals.noSuchDay;
  if (/^rules\.(start|players|winLength)/.test(field)) return refusals.noRoom;
  if (field.startsWith('rules.modes')) return refusals.modesClash;
  if (field === 'rules.timeLimit') return refusals.tooLittleTime;
}

export default function Reason({ error }: { error: Error }): ReactNode {
  const plain = inPlainWords(error, useText());
  const { reason, english } = explain(error, useReasons());
  if (plain) return <small>{plain}</small>;
  return (
    <>
      {reason && <small>{reason}</small>}
      {english && <small lang="en">{english}</small>}
    </>
  );
}
