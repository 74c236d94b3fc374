import { type SnakeActions, SnakeGame, type SnakeGameProps, SnakeReplay } from '@snakekit/react-snake';
import { encodeReplay } from '@snakekit/react-snake/replay';
import { createRef } from 'react';
import { lapFrom, tourBot, tourRules } from '../tour';
import { BOARD_PX, MOVES_PER_SECOND, renderNow, type Subject } from './subject';

/** The frame round the board. */
const FRAME_PX = 16;

export function mountGame(host: HTMLElement, props: SnakeGameProps) {
  const ref = createRef<SnakeActions>();
  const root = renderNow(host, <SnakeGame ref={ref} style={{ width: BOARD_PX + FRAME_PX }} {...props} />);
  return { game: ref.current!, root };
}

export const snakekit =
  (props: SnakeGameProps): Subject =>
  (host, side, length) => {
    const rules = { ...tourRules(side, length), ...props.rules, speed: MOVES_PER_SECOND };
    let moves = 0;
    mountGame(host, {
      autoStart: true,
      bot: (game, seat) => (moves++, tourBot(game, seat)),
      ...props,
      rules,
    });
    return () => moves;
  };

/** Shows a replay of that many moves on 30², and returns its scrubber. */
export function mountReplay(host: HTMLElement, moves: number): HTMLInputElement {
  const lap = lapFrom(30, 2);
  const turns = Array.from({ length: moves }, (_, move) => lap[move % lap.length]);
  renderNow(host, <SnakeReplay replay={encodeReplay(tourRules(30, 3), turns)} />);
  return host.querySelector('input[type=range]')!;
}
