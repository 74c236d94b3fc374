import {
  canTurn,
  drawInTail,
  type GameState,
  headingAt,
  isWayClear,
  lookAhead,
  opposite,
  reverse,
  type Snake,
} from '../board';
import type { Mode } from '../rules/mode';

/** The way that it faces has just failed, perhaps to a rival who wants the same cell, so it does not count. */
function canTurnAway(game: GameState, snake: Snake): boolean {
  game.searched += 2 * game.rules.modes.length;
  for (let heading = 0; heading < 4; heading++) {
    const move = canTurn(snake, heading) && lookAhead(game, snake, heading);
    if (move && !move.stop && move.heading !== snake.heading) return true;
  }
  return false;
}

/** Nothing kills; a blocked snake waits. One with no way out draws in its tail, and at last turns round. */
export const peaceful: Mode = {
  name: 'peaceful',
  takesOptions: false,
  about: {
    title: { en: 'Peaceful', 'zh-Hans': '和平', 'zh-Hant': '和平' },
    description: {
      en: 'Nothing kills. A blocked snake waits for you. Quit whenever you like.',
      'zh-Hans': '不会死，撞上东西就停下来等你。想结束就退出。',
      'zh-Hant': '不會死，撞上東西就停下來等你。想結束就退出。',
    },
    group: 'snake',
    sample: {
      rules: {
        width: 7,
        height: 5,
        foodAt: [
          { x: 6, y: 1 },
          { x: 1, y: 3 },
        ],
      },
      moves: '.......UL.U..',
    },
  },
  harmless: true,
  update(game) {
    for (const snake of game.snakes) {
      if (!snake.waiting || canTurnAway(game, snake)) continue;
      if (snake.size > 1) drawInTail(game, snake);
      else if (isWayClear(game, snake, opposite(headingAt(snake, 0)))) reverse(game, snake);
    }
  },
};
