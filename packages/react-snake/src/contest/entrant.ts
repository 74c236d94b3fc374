// One player's side of a contest. It knows no React.
import { isSameJson } from '@snakekit/core/checks';
import { createStore as createState } from 'zustand/vanilla';
import { all, listen } from '../page/events';
import { dropStoredGame } from '../runtime/saves/shelf';
import { createStore } from '../storage/store';
import { type Details, type Kept, randomUuid, readKept, type WaitingScore } from './kept';
import type { Receipt, Standing, Ticket } from './protocol';
import { codeOf, Refusal, request } from './request';

const REFRESH_MS = 30_000;
const FIRST_RETRY_MS = 1000;

/** Sending the score again could not change these answers. */
const FINAL = /^(closed|unknown-game|already-counted|unfinished|too-large|replay-(?!newer))/;

export interface EntrantState {
  /** The server's last word. */
  standing: Standing | undefined;
  /** The last try to reach the server failed. */
  offline: boolean;
  /** The game on the board, if the server has said that it cannot count. */
  voidGame: string | undefined;
  /** The name and the other fields, if they were given for this contest and account. */
  details: Details | undefined;
  /** This player's scores that have not been answered. */
  waiting: WaitingScore[];
  uncounted: boolean;
  /** Storage has failed, so a waiting score would not outlast the page. */
  unsaved: boolean;
}

export type Entrant = ReturnType<typeof createEntrant>;

export function needsDetails({ standing, details }: EntrantState): boolean {
  if (!standing || standing.signedIn === false) return false;
  const lacksField = standing.fields.some(({ name }) => details?.fields[name] === undefined);
  return !!details?.refused || lacksField || !(standing.name ?? details?.name);
}

export function createEntrant(url: string, storageKey: string) {
  const kept = createStore(`${storageKey}:entry`, readKept);
  const toldFaults = new Set<string>();
  const state = createState<EntrantState>(() => ({
    standing: undefined,
    offline: false,
    voidGame: undefined,
    details: undefined,
    waiting: [],
    uncounted: false,
    unsaved: false,
  }));
  let player = randomUuid();
  let issuedGame: string | undefined;
  let gameOnBoard: string | undefined;
  let report: ((error: unknown) => void) | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  let isSyncing = false;
  let mustSyncAgain = false;

  function read(): Kept {
    const { data } = kept.getState();
    player = data.player ?? player;
    return data;
  }

  /** The id is stored with the first change, so a visitor who only looks leaves nothing behind. */
  function change(changes: (data: Kept) => Partial<Kept>): void {
    read();
    const own = player;
    kept.update((data) => ({ ...data, player: data.player ?? own, ...changes(data) }), {
      // An unsent score matters more than a paused game.
      makeRoom: (data) => (dropStoredGame(storageKey, 'any') ? data : undefined),
    });
    publish();
  }

  function reportStorage(): void {
    const { error, damage } = kept.getState();
    for (const fault of [error, damage]) {
      if (!fault || !report || toldFaults.has(fault.message)) continue;
      toldFaults.add(fault.message);
      report(fault);
    }
  }

  function publish(changes?: Partial<EntrantState>): void {
    reportStorage();
    const { standing } = { ...state.getState(), ...changes };
    const { details, waiting, uncounted = false } = read();
    // A score of another account waits until its owner signs in again.
    const isOwn = ({ scope }: WaitingScore): boolean =>
      standing?.signedIn === undefined || scope === standing.scope;
    state.setState({
      details: details?.scope === standing?.scope ? details : undefined,
      waiting: waiting.filter(isOwn),
      uncounted,
      unsaved: !!kept.getState().error,
      ...changes,
    });
  }

  function ask<Answer>(method: string, path: string, body: object): Promise<Answer> {
    read();
    return request(`${url.replace(/\/$/, '')}/${path}`, method, { player, ...body });
  }

  function noteCounted(scope: string): void {
    const { details, countedIn } = read();
    if (details?.scope === scope && countedIn !== scope) change(() => ({ countedIn: scope }));
  }

  async function refresh(): Promise<Standing> {
    const game = gameOnBoard;
    // Read first, as another tab's score may count while the answer is on its way.
    const { request, countedIn } = read();
    const standing = await ask<Standing>('POST', 'standing', { game, request });
    if (!standing.rules) throw new Error(`${url} does not answer as a contest does.`);
    if (standing.timed.own || standing.turnBased.own) noteCounted(standing.scope);
    else if (countedIn === standing.scope) change(() => ({ details: undefined, countedIn: undefined }));
    publish({ standing, voidGame: standing.counts === false && game === gameOnBoard ? game : undefined });
    return standing;
  }

  async function send({ id, replay }: WaitingScore): Promise<void> {
    const { details, standing: before } = state.getState();
    let uncounted = false;
    try {
      await ask<Receipt>('PUT', `games/${id}`, { name: details?.name, fields: details?.fields, replay });
      noteCounted(before!.scope);
    } catch (thrown) {
      const code = codeOf(thrown);
      if (details && /^bad-(name|field)/.test(code))
        change(() => ({ details: { ...details, refused: true } }));
      else if (!FINAL.test(code) && code !== 'signed-out') throw thrown;
      uncounted = true;
      // The form may have changed, or who is signed in. Then the score goes on waiting.
      const { signedIn, scope } = await refresh();
      if (!FINAL.test(code) || (signedIn !== undefined && scope !== before!.scope)) return;
      report?.(thrown);
    }
    // The score waits until the rank and the code that it earned can be shown.
    if (!uncounted) await refresh();
    change(({ waiting }) => ({ waiting: waiting.filter((score) => score.id !== id), uncounted }));
  }

  async function exchange(): Promise<void> {
    // News comes first, so that the details of a player who was erased are not sent again.
    await refresh();
    for (const score of state.getState().waiting) if (!needsDetails(state.getState())) await send(score);
  }

  /** Sends what waits and asks for news, now and from then on. */
  async function sync(): Promise<void> {
    if (!report) return;
    mustSyncAgain = isSyncing;
    if (isSyncing) return;
    isSyncing = true;
    clearTimeout(timer);
    try {
      await exchange();
      failures = 0;
      publish({ offline: false });
    } catch (thrown) {
      const isEarly = codeOf(thrown) === 'too-early';
      if (!failures++ && !isEarly) report?.(thrown);
      publish({ offline: !isEarly });
    }
    isSyncing = false;
    if (mustSyncAgain) return sync();
    // By chance, so that a crowd does not come back at one instant.
    const retry = FIRST_RETRY_MS * 2 ** (failures - 1) * (1 + Math.random());
    timer = setTimeout(syncIfWanted, failures ? Math.min(retry, REFRESH_MS) : REFRESH_MS);
  }

  function syncIfWanted(): void {
    if (!document.hidden || state.getState().waiting.length) void sync();
  }

  return {
    state,

    /** Talks to the server until the returned function is called. `onError` hears what a developer should know. */
    attach(onError: (error: unknown) => void): () => void {
      report = onError;
      void sync();
      return all(
        kept.subscribe((cause) => (cause === 'update' ? undefined : (publish(), syncIfWanted()))),
        listen(window, { online: syncIfWanted, focus: syncIfWanted }),
        listen(document, { visibilitychange: syncIfWanted }),
        () => {
          report = undefined;
          clearTimeout(timer);
        },
      );
    },

    giveDetails(given: Omit<Details, 'scope'>): void {
      const details = { ...given, scope: state.getState().standing!.scope };
      change(() => ({ details }));
      if (state.getState().waiting.length) void sync();
    },

    /** Gives the seed of a new game. */
    async askForGame(): Promise<string> {
      const request = randomUuid();
      change((data) => ({ request: data.request ?? request, uncounted: false }));
      try {
        const known = state.getState().standing;
        const { id, rules } = await ask<Ticket>('POST', 'games', { request: read().request });
        if (!isSameJson(rules, { ...known?.rules, seed: id }))
          throw new Refusal('new-rules', 'The rules have changed.');
        return (issuedGame = id);
      } catch (thrown) {
        void sync();
        throw thrown;
      }
    },

    /** Says which game is under way, if any, whenever it starts, pauses or goes on. */
    follow(id: string | undefined, isPaused: boolean): void {
      const isNew = id !== gameOnBoard;
      gameOnBoard = id;
      if (isNew && id && id === issuedGame) change(() => ({ request: undefined }));
      if (isNew) publish({ voidGame: undefined });
      if (isPaused || (isNew && !id)) void sync();
    },

    finish(id: string, replay: string): void {
      const score = { id, replay, scope: state.getState().standing!.scope };
      change(({ waiting }) => ({ waiting: [...waiting.filter((other) => other.id !== id), score] }));
    },
  };
}
