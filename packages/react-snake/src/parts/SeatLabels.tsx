import { cellAt, cellOf, directionOf, type Game, type Snake } from '@snakekit/core/board';
import type { CSSProperties, ReactNode } from 'react';
import { useView } from '../hooks/context';
import { seatName } from '../speech/narration';

/** Beside the snake's way, so that it hides neither the body nor what lies ahead, and towards the middle. */
function sideOf(snake: Snake, across: number, down: number): string {
  const direction = directionOf(snake.heading);
  if (direction === 'up' || direction === 'down') return across < 0.5 ? 'right' : 'left';
  return down < 0.25 ? 'below' : 'above';
}

function placeOf(game: Game, snake: Snake): { side: string; style: CSSProperties } {
  const { x, y } = cellOf(game, cellAt(snake, 0));
  const across = (x + 0.5) / game.width;
  const down = (y + 0.5) / game.height;
  return {
    side: sideOf(snake, across, down),
    style: { '--sk-x': across, '--sk-y': down, '--sk-cell': 1 / game.width } as CSSProperties,
  };
}

/** Names each snake while a game of several stands still. It goes inside the board. */
export function SeatLabels(): ReactNode {
  const { runtime, state, text } = useView();
  const { game } = runtime;
  if (!state.introducing) return;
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
