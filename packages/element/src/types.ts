import type { Mode, Rules } from '@snakekit/react-snake/core';
import type { SnakeActions } from '../../react-snake/src/runtime/interface';
import type { GameOptions } from '../../react-snake/src/runtime/options';

type Settings = GameOptions & { dpad?: 'touch' | 'always' | 'never'; level?: Rules; modes?: readonly Mode[] };
type Callback = Extract<keyof Settings, `on${string}`>;

/** A property takes the value of its prop, or the text of its attribute. */
type Properties = {
  [Name in Exclude<keyof Settings, Callback | 'resume'>]: Settings[Name] | string | undefined;
};

type EventOf<Name extends Callback> = CustomEvent<Parameters<NonNullable<Settings[Name]>>[0]>;

/** The `detail` of each is what the callback of `<SnakeGame>` gets. */
export interface SnakeGameEventMap extends Omit<HTMLElementEventMap, 'error'> {
  score: EventOf<'onScore'>;
  gameover: EventOf<'onGameOver'>;
  statuschange: EventOf<'onStatusChange'>;
  gameevent: EventOf<'onEvent'>;
  quit: EventOf<'onQuit'>;
  error: EventOf<'onError'>;
}

interface Members extends Properties, Pick<Settings, Callback>, Omit<SnakeActions, 'resume'> {
  /** Called, it goes on after a pause. Set to what `save()` gave, it brings that game back. */
  get resume(): SnakeActions['resume'];
  set resume(saved: Settings['resume'] | string);
  addEventListener<Type extends keyof SnakeGameEventMap>(
    type: Type,
    listener: (event: SnakeGameEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Type extends keyof SnakeGameEventMap>(
    type: Type,
    listener: (event: SnakeGameEventMap[Type]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
}

export type SnakeGameElement = Members & HTMLElement;

declare global {
  interface HTMLElementTagNameMap {
    'snake-game': SnakeGameElement;
  }
}
