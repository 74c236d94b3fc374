import type { Rules } from '@snakekit/core';
import { isObject, refuse } from '@snakekit/core/checks';
import { beginGame, putOnBoard } from './load';
import { createMatch, freshSeed, type Match } from './match';
import { isSameJson } from './merge';
import { publish, type RulesRequest, type Session } from './session';

/** Makes the start screen wait for `nextRules`. An answer to any earlier call is then ignored. */
export function requestRules(session: Session): void {
  session.request = { asked: false, interrupted: false };
  publish(session, { waiting: 'rules', notice: undefined });
  // A host that retries from a callback would spin, so a call that comes too soon is left to a timer.
  if (session.mayAsk()) askForRules(session);
}

export function askForRules(session: Session): void {
  const { callbacks } = session;
  const request = session.request!;
  const hear = callbacks.settled((answer: RulesRequest['answer']) => {
    request.answer = answer;
    takeAnswer(session);
  });
  request.asked = true;
  callbacks.post(async ({ nextRules }) => {
    if (request !== session.request) return;
    try {
      hear({ rules: nextRules ? await nextRules() : {} });
    } catch (thrown) {
      hear({ thrown });
    }
  });
}

function matchUnder({ options, match }: Session, rules: Rules): Match {
  if (!isObject(rules)) refuse('nextRules', 'a function that gives rules, such as { seed }', rules);
  const next = createMatch(options, freshSeed(), rules);
  // A save cannot hold a mode, and needs none that the props give too.
  const issued = { ...rules };
  if (isSameJson(next.game.rules.modes, match.game.rules.modes)) delete issued.modes;
  return { ...next, issued, setupId: match.setupId };
}

/** Begins the game once its rules have come. While the game is unmounted or hidden, they wait. */
export function takeAnswer(session: Session): void {
  const { request, store } = session;
  if (!request?.answer || !session.attached) return;
  const { answer } = request;
  session.request = undefined;
  try {
    if ('thrown' in answer) throw answer.thrown;
    putOnBoard(session, matchUnder(session, answer.rules), { status: 'playing' });
  } catch (thrown) {
    publish(session, { waiting: undefined, notice: 'noRules' });
    return session.callbacks.report(thrown);
  }
  beginGame(session);
  const { people, visible } = store.getState();
  if (people && (request.interrupted || !visible)) publish(session, { status: 'paused' });
}
