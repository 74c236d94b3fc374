import {
  type SnakeActions,
  SnakeGame,
  type SnakeGameProps,
  SnakeReplay,
  SnakeView,
} from '@snakekit/react-snake';
import { SnakeCampaign, type Stage } from '@snakekit/react-snake/campaign';
import { createGame } from '@snakekit/react-snake/core';
import { createRef } from 'react';
import { tourBot, tourRules } from '../tour';
import { BOARD_PX, FRAME_PX, MOVES_PER_SECOND, renderNow, type Subject } from './subject';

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

export function mountReplay(host: HTMLElement, replay: string): void {
  renderNow(host, <SnakeReplay replay={replay} />);
}

export const view: Subject = (host, side, length) => {
  renderNow(host, <SnakeView game={createGame(tourRules(side, length))} style={{ width: BOARD_PX }} />);
  return () => 0;
};

/** A map with six stages to a world. */
export function mountCampaign(host: HTMLElement, count: number): void {
  const stages = Array.from({ length: count }, (_, index): Stage => ({
    id: `stage-${index}`,
    title: `Stage ${index + 1}`,
    goal: { type: 'eat', count: 5 },
    world: { title: `World ${Math.floor(index / 6) + 1}` },
  }));
  renderNow(host, <SnakeCampaign stages={stages} unlocked />);
  if (host.querySelectorAll('[data-part=map-stage]').length !== count)
    throw new Error('The map is not shown');
}
