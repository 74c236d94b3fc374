import type { SnakeGameElement } from '@snakekit/element';
import '@snakekit/element';
import { createApp } from 'vue';
import App from './App.vue';

createApp(App).mount('#root');

/** Type-checked against the shipped declarations, and never run. */
export function use(game: SnakeGameElement = document.createElement('snake-game')): void {
  game.theme = 'neon';
  game.modes = [
    'gates',
    { name: 'wide', setup: (own) => void customElements.get('snake-game')?.board.totalLength(own) },
  ];
  game.resume = game.save();
  game.resume();
  game.addEventListener('gameover', ({ detail }) => detail.score.toFixed());
  // @ts-expect-error The engine's types must reach the properties, and not decay to `any`.
  game.rules = { width: 'wide' };
}
