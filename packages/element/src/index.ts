// The published types.
import type * as board from '@snakekit/react-snake/board';
import type { SnakeCampaignElement, SnakeGameElement } from './types';

export type {
  SnakeCampaignElement,
  SnakeCampaignEventMap,
  SnakeGameElement,
  SnakeGameEventMap,
} from './types';

interface ClassOf<Element> {
  new (): Element;
  /** The functions with which a mode or a bot reads and changes a game. */
  readonly board: typeof board;
}

declare global {
  interface HTMLElementTagNameMap {
    'snake-game': SnakeGameElement;
    'snake-campaign': SnakeCampaignElement;
  }
  interface CustomElementRegistry {
    get(name: 'snake-game'): ClassOf<SnakeGameElement> | undefined;
    get(name: 'snake-campaign'): ClassOf<SnakeCampaignElement> | undefined;
  }
}
