// The tags in React's JSX.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type {
  CampaignSettings,
  EventsOf,
  GameSettings,
  PropertiesOf,
  SettingOf,
  SnakeCampaignElement,
  SnakeGameElement,
} from './types';

export type * from './index';

/** React 19 listens for the very name that follows `on`, so `ongameover` is called and `onGameOver` would not be. */
type ListenersOf<Events> = { [Type in keyof Events & string as `on${Type}`]?: (event: Events[Type]) => void };

type PropsOf<Element, Settings> = Omit<DetailedHTMLProps<HTMLAttributes<Element>, Element>, keyof Settings> &
  Pick<PropertiesOf<Settings>, SettingOf<Settings>> &
  ListenersOf<EventsOf<Settings>>;

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares it as one.
  namespace JSX {
    interface IntrinsicElements {
      'snake-game': PropsOf<SnakeGameElement, GameSettings>;
      'snake-campaign': PropsOf<SnakeCampaignElement, CampaignSettings>;
    }
  }
}
