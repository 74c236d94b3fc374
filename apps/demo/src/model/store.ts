// All that the site keeps in the browser. Each store is one key of `localStorage`, and they share its room.
import type { SnakeError } from '@snakekit/react-snake/core';
import { createStore } from '@snakekit/react-snake/store';
import { useSyncExternalStore } from 'react';
import { attempt } from './attempt';

export type NoteDamage = () => void;

interface StoreOptions<T> {
  /** Gives what is sound in the stored value, which is `undefined` at first. What it leaves out, it notes. */
  read(stored: unknown, noteDamage: NoteDamage): T;
  /** Gives the data less some of what can be spared when storage is full, or nothing if all of it matters. */
  shed?(data: T): T | undefined;
}

export interface SiteStore<T> {
  get(): T;
  /** `change` must be pure. One with a `topic` sets a value outright, and makes earlier ones of that topic needless. */
  update(change: (data: T) => T, topic?: string): void;
  subscribe(listener: () => void): () => void;
}

interface Member {
  subscribe(listener: () => void): () => void;
  getState(): { error?: Error | undefined; damage?: Error | undefined };
  /** Gives up something that can be spared, and says whether there was any. */
  giveWay(): boolean;
  rewrite(): void;
}

/** In the order in which they give way: the scores' replays are there from the start, and so go first. */
const members: Member[] = [];
let onJoin: ((member: Member) => void) | undefined;

export function createSiteStore<T>(name: string, { read, shed }: StoreOptions<T>): SiteStore<T> {
  const store = createStore(`snakekit:${name}`, (stored, noteDamage) => ({
    ...stored,
    data: read(stored.data, noteDamage),
  }));
  const get = (): T => store.getState().data.data;

  function update(change: (data: T) => T, topic?: string): void {
    store.update((stored) => ({ ...stored, data: change(stored.data) }), {
      topic,
      makeRoom(stored) {
        for (const other of members) {
          const less = other === member ? shed?.(stored.data) : undefined;
          if (less) return { ...stored, data: less };
          if (other !== member && other.giveWay()) return stored;
        }
      },
    });
  }

  const member: Member = {
    getState: store.getState,
    subscribe: store.subscribe,
    giveWay() {
      if (store.getState().error || !shed?.(get())) return false;
      store.update((stored) => ({ ...stored, data: shed(stored.data) ?? stored.data }));
      return true;
    },
    rewrite: () => update((data) => data),
  };
  members.push(member);
  onJoin?.(member);
  return { get, update, subscribe: store.subscribe };
}

export const useStored = <T>(store: SiteStore<T>): T => useSyncExternalStore(store.subscribe, store.get);

/** Enough for a stage's stars and replay, or an unfinished game. */
const ROOM_FOR_A_GAME = 5000;

function hasRoom(): boolean {
  const [, refusal] = attempt(() => {
    localStorage.setItem('snakekit:room', ' '.repeat(ROOM_FOR_A_GAME));
    localStorage.removeItem('snakekit:room');
  });
  return !refusal;
}

/** The `onError` of a game that has a `storageKey`. It keeps its own data, and tries again at its next change. */
export function makeRoomForGame(error: SnakeError): void {
  console.error(error);
  if (error.field !== 'storageKey') return;
  while (!hasRoom() && members.some((member) => member.giveWay()));
}

/** Some change lasts only until the page closes, or something stored could not be read. */
type Trouble = 'unsaved' | 'damaged' | undefined;

export function storageTrouble(): Trouble {
  const states = members.map((member) => member.getState());
  if (states.some(({ error }) => error)) return 'unsaved';
  return states.some(({ damage }) => damage) ? 'damaged' : undefined;
}

/** Moves what could not be read to keys of its own, as the next change of its store would. */
export function setDamageAside(): void {
  for (const member of members) if (member.getState().damage) member.rewrite();
}

/** For the shell alone. While it listens, every store follows other tabs, and gets back what a crash has lost. */
function watchAll(listener: () => void): () => void {
  const stops = members.map((member) => member.subscribe(listener));
  onJoin = (member) => {
    stops.push(member.subscribe(listener));
    listener();
  };
  return () => {
    onJoin = undefined;
    for (const stop of stops) stop();
  };
}

export const useStorageTrouble = (): Trouble => useSyncExternalStore(watchAll, storageTrouble);
