import { SnakeError, snapshot, type Snapshot } from '@snakekit/core';
import {
  type Context,
  createContext,
  type RefObject,
  useContext,
  useMemo,
  useSyncExternalStore,
} from 'react';
import { useStore } from 'zustand';
import type { Runtime, SnakeActions } from '../runtime/interface';
import type { GameOptions } from '../runtime/options';
import type { RuntimeState, SnakeState } from '../runtime/state';
import type { Wording } from '../locales/locale';
import type { Look } from '../render/renderer';

/** What the built-in parts show. */
export interface View {
  runtime: Runtime;
  state: RuntimeState;
  options: GameOptions;
  look: Look;
  text: Wording;
  root: RefObject<HTMLDivElement | null>;
}

/** Apart from the view, which changes with the state, so that a host's selector can spare it a render. */
export const RuntimeContext = /* @__PURE__ */ createContext<Runtime | undefined>(undefined);
export const ViewContext = /* @__PURE__ */ createContext<View | undefined>(undefined);

function useEnclosing<T>(context: Context<T | undefined>): T {
  const value = useContext(context);
  if (!value) throw new SnakeError('Put Snake parts and hooks inside <SnakeRoot> or <SnakeGame>');
  return value;
}

export const useView = (): View => useEnclosing(ViewContext);

/**
 * Reads the zustand store of the enclosing game, and renders again when the selected value changes.
 * The selector must return a stable value: a field, not a new object.
 */
export function useSnake<T>(selector: (state: SnakeState) => T): T {
  return useStore(useEnclosing(RuntimeContext).store, selector);
}

/** The actions of the enclosing game: the same object as its `ref`. */
export function useSnakeActions(): SnakeActions {
  return useEnclosing(RuntimeContext).actions;
}

/**
 * The board of the enclosing game, for drawing it yourself. Unlike the other hooks, it renders on every move,
 * at a cost that grows with the snake.
 */
export function useSnakeSnapshot(): Snapshot {
  const { scene } = useEnclosing(RuntimeContext);
  const read = useMemo(() => snapshotReader(scene), [scene]);
  return useSyncExternalStore(scene.listen, read, read);
}

function snapshotReader(scene: Runtime['scene']): () => Snapshot {
  let { game } = scene;
  let last = snapshot(game);
  return () => {
    if (scene.game !== game || game.tick !== last.tick) last = snapshot((game = scene.game));
    return last;
  };
}
