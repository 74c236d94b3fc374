// What each changed prop does to the game.
import type { Mode } from '@snakekit/core';
import { isSameJson } from '@snakekit/core/checks';
import type { Checked } from './checkOptions';
import { interrupt, pause } from './flow';
import { loadAndBegin, loadGame, setOff, startByItself } from './load';
import { personSeatsOf } from './match';
import { showGame } from './play';
import { applySettings, changePlayer } from './player';
import { slotOf } from './saves/saves';
import { bestId, isLooping, publish, refreshRecords, reportFault, type Session, tryMatch } from './session';
import { isUnderWay } from './state';

export interface Change {
  readonly before: Checked;
  readonly now: Checked;
  /** `restart` was called since the last options, perhaps beside a change that only arrives with these. */
  readonly restarted: boolean;
  /** Set by an effect after which a saved game may fit the board. */
  seeksSave?: boolean;
}

interface Effect {
  when(change: Change, session: Session): boolean;
  does(session: Session, change: Change): void;
}

/** Whether any of these props has other content than before. */
const differs = ({ before, now }: Change, ...names: (keyof Checked)[]): boolean =>
  names.some((name) => !isSameJson(before[name], now[name]));

const hasOtherRules = (change: Change): boolean =>
  differs(change, 'rules', 'ghost') ||
  !isSameJson(change.before.preset?.rules, change.now.preset?.rules) ||
  change.before.fault?.message !== change.now.fault?.message;

const modesOf = ({ preset, rules }: Checked): (Mode | undefined)[] =>
  [rules?.modes ?? preset?.rules?.modes].flat();

/** Modes that are the same as data may differ in their functions. */
const hasOtherModes = ({ before, now }: Change): boolean =>
  modesOf(now).some((mode, index) => mode !== modesOf(before)[index]);

function adoptSettings(session: Session): void {
  const { sound, turnBased } = session.records.getState().data;
  applySettings(session, { sound, turnBased });
}

/** The old player keeps their game, and the new one gets their own. A guest, who has no key, takes theirs along. */
function switchPlayer(session: Session, change: Change): void {
  const { match, wait, store } = session;
  const { status, turnBased } = store.getState();
  const takesGameAlong = !change.before.storageKey && isUnderWay(status);
  if (!takesGameAlong) session.saves.keep('away');
  session.records.flush();
  changePlayer(session);
  if (takesGameAlong) {
    match.bestBefore = session.records.best(bestId(match.rulesId, match.fog, turnBased));
  } else loadGame(session, { result: undefined, quitResult: undefined, unsaved: false });
  adoptSettings(session);
  if (takesGameAlong) return;
  if (change.restarted || wait?.setsOff) setOff(session);
  change.seeksSave = true;
}

function applyRules(session: Session, change: Change): void {
  const { match, wait, store, saves } = session;
  const { status } = store.getState();
  if (change.restarted && status === 'playing') return loadAndBegin(session);
  // A loop is a picture of its rules, and its game may never end.
  if (isLooping(session) && isUnderWay(status)) {
    loadAndBegin(session);
    if (status === 'paused') pause(session);
    return;
  }
  if (status === 'ready' || status === 'error' || saves.kept?.isUntouched) {
    // A request for rules goes on, as its answer merges over the newest ones.
    const next = wait?.for === 'rules' && tryMatch(session.options, match.game.rules.seed);
    if (next && !next.error) return swapMatch(session, next.match);
    loadGame(session, { quitResult: undefined });
    if (wait?.setsOff) setOff(session);
    change.seeksSave = true;
    return;
  }
  // They wait for the next game. But a bad one is told at once, and bots alone take up a new speed.
  const { match: next, error } = tryMatch(session.options, match.game.rules.seed);
  reportFault(session, error);
  if (!error) match.tempo = next.firstSpeed / match.firstSpeed;
}

function swapMatch(session: Session, match: Session['match']): void {
  session.match = match;
  if (!session.attract) showGame(session);
}

/** Modes written inline are new on each render, so nothing else may stir. */
function applyModes(session: Session, { restarted }: Change): void {
  const { status } = session.store.getState();
  if (restarted && status === 'playing') return loadAndBegin(session);
  if (status !== 'ready' && status !== 'error') return;
  const { match, error } = tryMatch(session.options, session.match.game.rules.seed);
  if (error || status === 'error') loadGame(session);
  else swapMatch(session, match);
}

/** A game counts for the easiest fog that it was played in. */
function applyFog({ match, options, records, store }: Session): void {
  const fog = match.fog && options.fog ? Math.max(match.fog, options.fog) : 0;
  if (fog === match.fog) return;
  match.bestBefore = records.best(bestId(match.rulesId, fog, store.getState().turnBased));
  match.fog = fog;
}

const peopleUnder = ({ match }: Session, { bot }: Checked): number => personSeatsOf(match, bot).length;

/** In this order. A prop that is not named here is read when it is needed. */
const EFFECTS: readonly Effect[] = [
  { when: (change) => differs(change, 'storageKey'), does: switchPlayer },
  {
    when: (change) => differs(change, 'sound') && !differs(change, 'storageKey'),
    does: (session, { now }) => applySettings(session, { sound: !!now.sound }),
  },
  {
    when: (change) => differs(change, 'turnBased') && !differs(change, 'storageKey'),
    does: (session, { now }) => applySettings(session, { turnBased: !!now.turnBased }),
  },
  { when: (change) => !change.seeksSave && hasOtherRules(change), does: applyRules },
  {
    when: (change, { match }) => !match.game.tick && hasOtherModes(change) && !hasOtherRules(change),
    does: applyModes,
  },
  { when: (change) => differs(change, 'fog'), does: applyFog },
  { when: (change) => differs(change, 'fog', 'prize'), does: refreshRecords },
  {
    // A saved game may be waiting for the modes that it gives.
    when: ({ before, now }) => !before.nextRules !== !now.nextRules,
    does(session, change) {
      refreshRecords(session);
      if (session.wait?.for === 'save') loadGame(session);
      change.seeksSave ||= session.store.getState().status === 'ready';
    },
  },
  {
    // A person who takes over from a bot is not at the keys yet.
    when: ({ before, now }, session) => !peopleUnder(session, before) && peopleUnder(session, now) > 0,
    does(session) {
      publish(session);
      interrupt(session);
    },
  },
  {
    // With other bots or fog, a game that was played here moves to their slot.
    when: ({ before }, session) => slotOf({ match: session.match, options: before }) !== slotOf(session),
    does(session, change) {
      session.saves.keep('always');
      change.seeksSave ||= session.store.getState().status === 'ready';
    },
  },
  {
    when: ({ before, now }, { store }) =>
      !before.attract !== !now.attract && store.getState().status === 'ready',
    does: showGame,
  },
];

/** A host that passes each save straight back asks for nothing. */
function newSave({ before, now: { resume } }: Change, { match }: Session): Checked['resume'] {
  const isEcho = resume?.id === match.id && resume.moves <= match.game.tick;
  return isEcho || isSameJson(resume, before.resume) ? undefined : resume;
}

/** Takes the first options. */
export function mount(session: Session, options: Checked): void {
  const { match } = session;
  // The game of the first render lacks only a fresh seed.
  const isReusable = match.isSeeded && options === match.options;
  session.options = options;
  changePlayer(session);
  loadGame(session, {}, isReusable ? { match } : undefined);
  adoptSettings(session);
  session.saves.bringBack(options.resume);
  startByItself(session);
}

export function configure(session: Session, now: Checked, restarted: boolean): void {
  const before = session.options;
  const change: Change = { before, now, restarted };
  const wasAutomatic = (before.autoStart || before.loop) && !session.store.getState().people;
  session.options = now;
  for (const { when, does } of EFFECTS) if (when(change, session)) does(session, change);
  if (peopleUnder(session, now)) session.match.tempo = 1;
  publish(session);

  const offered = newSave(change, session);
  if (offered || change.seeksSave) session.saves.bringBack(offered);
  if (change.seeksSave || !wasAutomatic) startByItself(session);
}
