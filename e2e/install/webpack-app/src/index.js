import { SnakeGame } from '@snakekit/react-snake/lazy';
import { gates } from '@snakekit/react-snake/modes';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';

const rules = { start: { head: { x: 5, y: 2 } }, foodAt: [{ x: 5, y: 1 }], seed: 1, modes: [gates] };

createRoot(document.getElementById('root')).render(createElement(SnakeGame, { rules }));
