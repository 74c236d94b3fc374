import { SnakeError, snapshot, type Snapshot } from '@snakekit/core';
import { createContext, type RefObject, useContext, useMemo, useSyncExternalStore } from 'react';
import { useStore } from 'zustand';
import type { Controller, SnakeActions } from '../controller/controller';
import type { GameOptions } from '../controller/options';
import type { SnakeState } from '../controller/state';
import type { Locale } from '../locales/locale';
import type { Look } from '../render/renderer';

interface GameContextValue {
  controller: Controller;
  options: GameOptions;
  look: Look;
  text: Locale;
  root: RefObject<HTMLDivElement | null>;
}

export const GameContext = /* @__PURE__ */ createContext<GameContextValue | undefined>(undefined);

export function useGame(): GameContextValue {
  const game = useContext(GameContext);
  if (!game) throw new SnakeError('Put Snake parts and hooks inside <SnakeRoot> or <SnakeGame>');
  return game;
}

/**
 * Reads the zustand store of the enclosing game, and renders again when the selected value changes.
 * The selector must return a stable value: a field, not a new object.
 */
export function useSnake<T>(selector: (state: SnakeState) => T): T {
  return useStore(useGame().controller.store, selector);
}

/** The actions of the enclosing game: the same object as its `ref`. */
export function useSnakeActions(): SnakeActions {
  return useGame().controller.actions;
}

/** The board of the enclosing game, for drawing it yourself. Unlike the other hooks, it renders on every move. */
export function useSnakeSnapshot(): Snapshot {
  const { scene } = useGame().controller;
  const read = useMemo(() => snapshotReader(scene), [scene]);
  return useSyncExternalStore(scene.listen, read, read);
}

function snapshotReader(scene: Controller['scene']): () => Snapshot {
  let { game } = scene;
  let last = snapshot(game);
  return () => {
    if (scene.game !== game || game.tick !== last.tick) last = snapshot((game = scene.game));
    return last;
  };
}
