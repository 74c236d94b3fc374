// These name nothing of React, which a page with the element need not have.
import type { Mode, Rules } from '@snakekit/react-snake/core';
import type { CampaignOptions } from '../../react-snake/src/campaign/props';
import type { SnakeActions } from '../../react-snake/src/runtime/interface';
import type { GameOptions } from '../../react-snake/src/runtime/options';

export interface GameSettings extends GameOptions {
  /** When the on-screen D-pad shows. */
  dpad?: 'touch' | 'always' | 'never' | undefined;
  /** The address of a contest's server, such as `/api`. It then decides the rules and the prize. */
  contest?: string | undefined;
  /** A level, by name or as rules. `rules` goes over it. */
  level?: Rules | undefined;
  /** The modes: built-in ones by name, and your own. */
  modes?: readonly (Mode | string)[] | undefined;
}

export interface CampaignSettings extends Omit<CampaignOptions, 'stages'> {
  /** The stages, in the order in which they open. Without it, the journey. */
  stages?: CampaignOptions['stages'] | undefined;
}

/** An element has these of its own: its class, its style, its children and its slots. */
export type NativeProp = 'className' | 'style' | 'children' | 'screens';
type CallbackOf<Settings> = Extract<keyof Settings, `on${string}`>;
export type SettingOf<Settings> = Exclude<keyof Settings, `on${string}`>;

/** `onGameOver` is the event `gameover`. */
export type EventNames<Settings> = {
  [Name in CallbackOf<Settings>]: Name extends 'onEvent'
    ? 'gameevent'
    : Name extends `on${infer Type}`
      ? Lowercase<Type>
      : never;
};

/** The `detail` of each event is what the callback of the React component gets. */
export type EventsOf<Settings> = {
  [Name in keyof Settings & CallbackOf<Settings> as EventNames<Settings>[Name]]: CustomEvent<
    NonNullable<Settings[Name]> extends (detail: infer Detail) => void ? Detail : never
  >;
};

/** A setting takes the value of its prop, or the text of its attribute. */
export type PropertiesOf<Settings> = {
  [Name in keyof Settings]: Name extends `on${string}` ? Settings[Name] : Settings[Name] | string;
};

interface Listening<Events> {
  addEventListener<Type extends keyof Events>(
    type: Type,
    listener: (event: Events[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Type extends keyof Events>(
    type: Type,
    listener: (event: Events[Type]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
}

type EventMapOf<Settings> = Omit<HTMLElementEventMap, 'error'> & EventsOf<Settings>;
export type SnakeGameEventMap = EventMapOf<GameSettings>;
export type SnakeCampaignEventMap = EventMapOf<CampaignSettings>;

interface GameMembers extends PropertiesOf<Omit<GameSettings, 'resume'>>, Omit<SnakeActions, 'resume'> {
  /** Called, it goes on after a pause. Set to what `save()` gave, it brings that game back. */
  get resume(): SnakeActions['resume'];
  set resume(saved: GameSettings['resume'] | string);
}

/** A complete game of Snake. */
export type SnakeGameElement = GameMembers & Listening<SnakeGameEventMap> & HTMLElement;

/** Stages in a row, each with a goal and stars, and a map of them. */
export type SnakeCampaignElement = PropertiesOf<CampaignSettings> &
  Listening<SnakeCampaignEventMap> &
  HTMLElement;
