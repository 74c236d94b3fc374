// The wait for a saved game: for the code of its modes, and for its moves to be played again.
import type { Rules } from '@snakekit/core';
import { asError } from '../callbacks';
import { loadGame, putOnBoard } from '../load';
import { send, type Wait } from '../machine';
import { callNextRules } from '../nextRules';
import { holdAfterLostLife } from '../play';
import { publish, reportFault, type Session, tryMatch } from '../session';
import { FRAME_BUDGET_MS } from '../time/clock';
import { workFor } from '../time/workFor';
import { checkSave, openSave, refuseSave, withModes } from './restoration';
import type { SavedGame } from './save';

/** Nearly every game comes back within this, and so before the first paint. The rest take a slice per frame. */
const FIRST_SLICE_MS = 100;
const MOVES_PER_BATCH = 16;

/**
 * Puts a save's game on the board, paused. `reached` is how far that game is known to have come. A save that is not
 * refused may still fail for now, when `nextRules` does not give its modes.
 */
export function restore(
  session: Session,
  save: SavedGame,
  reached: number,
  onRestored: () => void,
  onFailed: (isRefused: boolean) => void,
): void {
  const state = session.store.getState;
  const wait: Wait = { for: 'save' };

  /** Says whether it worked. */
  function orRefuse(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (thrown) {
      if (session.wait === wait) send(session, 'giveUp');
      if (state().status === 'ready') publish(session, { notice: 'badSave' });
      reportFault(session, asError(thrown));
      onFailed(true);
      return false;
    }
  }

  function playBack(issued: Rules): void {
    const { match, step } = openSave(save, session.options, issued);
    function workOn(milliseconds: number): void {
      if (!workFor(session.clock, milliseconds, step, MOVES_PER_BATCH)) return;
      onRestored();
      // A game keeps the pace that it began with.
      const turnBased = match.game.tick ? match.turnBased : !!session.settings.turnBased;
      putOnBoard(session, match, 'restore', { turnBased, round: state().round + 1, quitResult: undefined });
      holdAfterLostLife(session);
    }
    wait.goOn = () => orRefuse(() => workOn(FRAME_BUDGET_MS));
    workOn(FIRST_SLICE_MS);
  }

  function passOver(): void {
    send(session, 'giveUp');
    onFailed(false);
  }

  const isFree = state().status === 'ready' && !session.wait;
  const isSound = orRefuse(() => {
    // A game that has begun may be under older rules than the props.
    checkSave(save, (isFree ? session : tryMatch(session.options, 0)).match.setupId);
    if (save.moves < reached) refuseSave('it has gone on or ended since');
  });
  if (!isSound) return;
  if (!isFree) {
    session.saves.keep('away');
    loadGame(session);
  }
  if (!send(session, 'wait', {}, wait)) return;

  orRefuse(() => {
    const issued = withModes(save, session.match.game.rules.modes);
    if (issued) return playBack(issued);
    const modes = save.issued!.modes!.map(({ name }) => name);
    callNextRules(session, { resuming: true, seed: save.seed, modes }, (rules) => {
      const lent = withModes(save, rules.modes ?? []);
      if (lent) orRefuse(() => playBack(lent));
      else passOver();
    });
  });
}
