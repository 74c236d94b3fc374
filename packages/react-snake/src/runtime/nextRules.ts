import type { Rules } from '@snakekit/core';
import { isObject, isSameJson, refuse } from '@snakekit/core/checks';
import { beginGame } from './load';
import { send, type Wait } from './machine';
import { createMatch, freshSeed, type Match } from './match';
import type { Resuming } from './saves/save';
import type { Session } from './session';

const ASK_LATER_MS = 1000;

/** A ghost brings its own rules. */
export const needsRules = ({ options }: Session): boolean => !!options.nextRules && !options.ghost;

/**
 * Calls `nextRules` for the wait at hand, and passes its answer to `take`, unless that wait has ended meanwhile.
 * If either fails, the start screen says so.
 */
export function callNextRules(
  session: Session,
  resuming: Resuming | undefined,
  take: (rules: Rules) => void,
): void {
  const { callbacks } = session;
  const wait = session.wait!;

  const hear = callbacks.settled((answer: () => Rules) => {
    if (wait !== session.wait) return;
    wait.goOn = undefined;
    if (!session.attached) return void (wait.goOn = () => hear(answer));
    try {
      const rules = answer();
      if (!isObject(rules)) refuse('nextRules', 'a function that gives rules, such as { seed }', rules);
      take(rules);
    } catch (thrown) {
      send(session, 'giveUp', { notice: 'noRules' });
      callbacks.report(thrown);
    }
  });

  function ask(): void {
    wait.goOn = undefined;
    wait.delay = 0;
    callbacks.post(async ({ nextRules }) => {
      if (wait !== session.wait) return;
      try {
        const rules = nextRules ? await nextRules(resuming) : {};
        hear(() => rules);
      } catch (thrown) {
        hear(() => {
          throw thrown;
        });
      }
    });
  }

  // A host that retries from a callback would spin, so a call that comes too soon is left to a timer.
  if (session.mayAsk()) return ask();
  wait.goOn = ask;
  wait.delay = ASK_LATER_MS;
}

function matchUnder({ options, match }: Session, rules: Rules): Match {
  const next = createMatch(options, freshSeed(), rules);
  // A save need not name the modes that the props give too.
  const issued = { ...rules };
  if (isSameJson(next.game.rules.modes, match.game.rules.modes)) delete issued.modes;
  return { ...next, issued, setupId: match.setupId };
}

/** Makes the start screen wait for `nextRules`, and begins a game under its answer. */
export function beginUnderNextRules(session: Session): void {
  const wait: Wait = { for: 'rules', setsOff: true };
  send(session, 'wait', {}, wait);
  callNextRules(session, undefined, (rules) => {
    beginGame(session, matchUnder(session, rules));
    const { people, visible } = session.store.getState();
    if (!wait.setsOff || (people && !visible)) send(session, 'pause');
  });
}
