// What a change of props does to the game.
import type { Mode } from '@snakekit/core';
import type { Checked } from './checkOptions';
import { interrupt, start } from './flow';
import { beginGame, loadGame, putOnBoard } from './load';
import { isSameJson, merge } from './merge';
import { showGame } from './play';
import { createRecords, type PlayerStorage, type Settings } from './records';
import { bestId, publish, refreshBest, reportFault, type Session, tryMatch } from './session';
import { isUnderWay } from './state';
import { isNewSave, restoreGame, slotOf, takeGame } from './storedGames';

/** A game keeps the pace that it began with, so that its score ranks fairly. */
export function applySettings(session: Session, changes: Settings): void {
  const { status, turnBased: current } = session.store.getState();
  const { sound, turnBased } = (session.settings = merge(session.settings, changes));
  publish(session, { sound: !!sound, turnBased: isUnderWay(status) ? current : !!turnBased });
  refreshBest(session);
}

const setupOf = ({ preset, rules, ghost, fault }: Checked): unknown[] => [
  preset?.rules,
  rules,
  ghost?.replay,
  fault?.message,
];

const isSameSetup = (a: Checked, b: Checked): boolean =>
  setupOf(a).every((part, index) => isSameJson(part, setupOf(b)[index]));

const modesOf = ({ preset, rules }: Checked): (Mode | undefined)[] =>
  [rules?.modes ?? preset?.rules?.modes].flat();

/** Modes that are the same as data may differ in their functions. */
const hasSameModes = (a: Checked, b: Checked): boolean =>
  modesOf(a).every((mode, index) => mode === modesOf(b)[index]);

/** Swaps the waiting game for its like. Modes written inline are new on each render, so nothing else may stir. */
function swapModes(session: Session): void {
  const { match, error } = tryMatch(session.options, session.match.game.rules.seed);
  if (error || session.store.getState().error) return void loadGame(session, 'ready');
  session.match = match;
  session.matchOptions = session.options;
  if (!session.attract) showGame(session);
}

/** Rules wait for the next game. But a bad one is told at once, and bots alone take up a new speed. */
function previewRules(session: Session): void {
  const { match: next, error } = tryMatch(session.options, session.match.game.rules.seed);
  reportFault(session, error);
  if (!error) session.match.tempo = next.firstSpeed / session.match.firstSpeed;
}

/** A game counts for the easiest fog that it was played in. */
function applyFog(session: Session): void {
  const { match, options, records } = session;
  const fog = match.fog && options.fog ? Math.max(match.fog, options.fog) : 0;
  if (fog !== match.fog) match.bestBefore = records.best(bestId(session, fog));
  match.fog = fog;
}

interface Occasion {
  /** These are the first options since the runtime was made. */
  mounts: boolean;
  /** `restart` was called since the last options, perhaps beside a change that only arrives with these. */
  restarted: boolean;
}

/** Says whether it put another game behind the start screen. */
function applyRules(session: Session, before: Checked, { mounts, restarted }: Occasion): boolean {
  const { options, matchOptions, match } = session;
  const { status } = session.store.getState();
  const isOpenToChange = status === 'ready' || status === 'error' || match.restored;
  const isOtherGame = mounts || !isSameSetup(options, matchOptions);
  const hasOtherModes = !match.game.tick && !hasSameModes(options, matchOptions);
  const hasOtherKey = options.storageKey !== before.storageKey;

  if (restarted && status === 'playing' && (isOtherGame || hasOtherModes)) {
    if (loadGame(session, 'playing')) beginGame(session);
  } else if (isOpenToChange && (isOtherGame || hasOtherKey)) {
    // The game of the first render lacks only a fresh seed.
    if (mounts && match.isSeeded && options === matchOptions) putOnBoard(session, match, {});
    else loadGame(session, 'ready');
    return true;
  } else if (isOpenToChange && hasOtherModes && !match.restored) swapModes(session);
  else if (!isSameSetup(options, before)) previewRules(session);
  return false;
}

export function configure(
  session: Session,
  options: Checked,
  storage: PlayerStorage,
  occasion: Occasion,
): void {
  const before = session.options;
  const { store } = session;
  const peopleBefore = store.getState().people;
  const usesSaves = [before, options].some(({ storageKey, resume }) => storageKey || resume);
  const slotBefore = usesSaves && slotOf(session);
  session.options = options;
  const hasOtherSlot = usesSaves && slotOf(session) !== slotBefore;
  const hasOtherKey = options.storageKey !== before.storageKey;
  if (options.sound !== before.sound) applySettings(session, { sound: !!options.sound });
  if (options.turnBased !== before.turnBased) applySettings(session, { turnBased: !!options.turnBased });
  // A game that was played here moves to the new key or slot. One that was only looked at stays where it is.
  if ((hasOtherKey || hasOtherSlot) && session.match.stored && !session.match.restored) takeGame(session);
  if (occasion.mounts || hasOtherKey) {
    session.records = createRecords(storage, options.storageKey);
    applySettings(session, session.records.settings());
  }

  const hasNewSave = usesSaves && isNewSave(session, before);
  if (hasNewSave) session.resumeIsSpent = false;
  const reloaded = applyRules(session, before, occasion);
  if (hasNewSave || (usesSaves && (reloaded || hasOtherSlot) && !session.request)) restoreGame(session);
  if (!options.attract !== !before.attract && store.getState().status === 'ready') showGame(session);
  applyFog(session);
  if (options.fog !== before.fog) refreshBest(session);

  publish(session);
  const { status, people } = store.getState();
  if (people && session.match.tempo !== 1) {
    session.match.tempo = 1;
    publish(session);
  }
  // A person who takes over from a bot is not at the keys yet.
  if (!peopleBefore && !reloaded) interrupt(session);
  const newlyAutomatic = reloaded || peopleBefore || !before.autoStart;
  if (options.autoStart && newlyAutomatic && status === 'ready' && !people) start(session);
}
