// snake-game.js
import { catalog } from '../catalog';
import { defineGame } from '../game';

defineGame(catalog);
