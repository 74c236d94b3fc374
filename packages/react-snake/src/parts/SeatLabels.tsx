import type { Cell } from '@snakekit/core';
import { cellAt, cellOf, directionOf, type Game, type Snake } from '@snakekit/core/board';
import type { CSSProperties, ReactNode } from 'react';
import { useView } from '../hooks/context';
import { seatName } from '../speech/seats';

/** A label needs this share of the board between the head and the edge. */
const ROOM = 0.22;

/** Beside the snake's way, so that it hides neither the body nor what lies ahead, and away from the nearest item. */
function sideOf(game: Game, snake: Snake, head: Cell): string {
  const direction = directionOf(snake.heading);
  const isUpright = direction === 'up' || direction === 'down';
  const axis = isUpright ? 'x' : 'y';
  const along = (head[axis] + 0.5) / (isUpright ? game.width : game.height);
  const distance = ({ x, y }: Cell): number => Math.hypot(x - head.x, y - head.y);
  const [nearest = head] = game.items
    .map((item) => cellOf(game, item.cell))
    .sort((a, b) => distance(a) - distance(b));
  const goesAfter = along < ROOM || (along < 1 - ROOM && nearest[axis] < head[axis]);
  if (isUpright) return goesAfter ? 'right' : 'left';
  return goesAfter ? 'below' : 'above';
}

function placeOf(game: Game, snake: Snake): { side: string; style: CSSProperties } {
  const head = cellOf(game, cellAt(snake, 0));
  const style = {
    '--sk-x': (head.x + 0.5) / game.width,
    '--sk-y': (head.y + 0.5) / game.height,
    '--sk-cell': 1 / game.width,
  };
  return { side: sideOf(game, snake, head), style: style as CSSProperties };
}

/** Names each snake while a game of several stands still. It goes inside the board. */
export function SeatLabels(): ReactNode {
  const { runtime, state, text } = useView();
  const { game } = runtime;
  return state.players.map(({ lives }, seat) => {
    if (!lives) return null;
    const { side, style } = placeOf(game, game.snakes[seat]!);
    return (
      <div
        key={seat}
        className="sk-tag"
        data-part="label"
        data-seat={seat}
        data-side={side}
        data-person={state.personSeats.includes(seat) ? '' : undefined}
        style={style}
      >
        {seatName(text, state, seat)}
      </div>
    );
  });
}
