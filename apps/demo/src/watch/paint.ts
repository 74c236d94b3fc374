import type { Cell } from '@snakekit/react-snake';
import { cellAt, cellOf } from '@snakekit/react-snake/board';
import type { Game } from '@snakekit/react-snake/core';

/** The body is drawn in this many shades, so that one can follow it through a full board. */
const SHADES = 48;

/** From a blue head to a green tail. */
const shade = (share: number): string => `oklch(${0.6 + 0.2 * share} 0.17 ${264 - 110 * share})`;

const between = (from: Cell, to: Cell, share: number): Cell => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/** Draws a game of one snake, `progress` of the way through its last move. */
export function paint(canvas: HTMLCanvasElement, game: Game, progress: number): void {
  const pen = canvas.getContext('2d')!;
  const scale = canvas.width / game.width;
  pen.setTransform(scale, 0, 0, scale, scale / 2, scale / 2);
  pen.clearRect(-1, -1, game.width + 1, game.height + 1);
  pen.lineCap = pen.lineJoin = 'round';

  function disc({ x, y }: Cell, radius: number, color: string): void {
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fillStyle = color;
    pen.fill();
  }
  for (const { cell } of game.items) disc(cellOf(game, cell), 0.38, '#ff5d62');

  const snake = game.snakes[0]!;
  const body = Array.from({ length: snake.size }, (_, index) => cellOf(game, cellAt(snake, index)));
  if (snake.vacated >= 0) body.push(cellOf(game, snake.vacated >> 2));
  const head = between(body[1] ?? body[0]!, body[0]!, progress);
  if (snake.vacated >= 0) body.push(between(body.pop()!, body.at(-1)!, progress));
  body[0] = head;

  const stretch = Math.ceil(body.length / SHADES);
  pen.lineWidth = 0.68;
  for (let end = body.length - 1; end > 0; end -= stretch) {
    pen.beginPath();
    for (const { x, y } of body.slice(Math.max(end - stretch, 0), end + 1)) pen.lineTo(x, y);
    pen.strokeStyle = shade(end / Math.max(body.length, SHADES / 2));
    pen.stroke();
  }

  pen.translate(head.x, head.y);
  pen.rotate((snake.heading * Math.PI) / 2);
  disc({ x: 0, y: 0 }, 0.47, shade(0));
  for (const x of [-0.2, 0.2]) {
    disc({ x, y: -0.08 }, 0.18, '#fff');
    disc({ x, y: -0.14 }, 0.09, '#14231c');
  }
}
