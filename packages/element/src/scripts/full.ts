// snake-game.js
import { SnakeGame } from '../../../react-snake/src/SnakeGame';
import { catalog } from '../catalog';
import { defineGame } from '../game';

defineGame(SnakeGame, catalog);
