import type { Cell } from '@snakekit/react-snake/core';
import { tourCells } from '../tour';
import { BOARD_PX, MOVE_MS, type Subject } from './subject';

const FIELD = '#bdc3c7';
const SNAKE = '#3498db';

/** A canvas with a snake on it, and the least that it takes to move that snake. */
function bareBoard(host: HTMLElement, side: number, length: number) {
  const canvas = host.appendChild(document.createElement('canvas'));
  canvas.width = canvas.height = BOARD_PX;
  const context = canvas.getContext('2d')!;
  const cells = tourCells(side);
  const size = BOARD_PX / side;
  const at = (index: number): Cell => cells[index % cells.length]!;

  /** Fills a cell's worth, `progress` of the way from one cell of the tour to the next. */
  function fill(color: string, index: number, progress = 0): void {
    const [from, to] = [at(index), at(index + 1)];
    context.fillStyle = color;
    context.fillRect(
      (from.x + (to.x - from.x) * progress) * size,
      (from.y + (to.y - from.y) * progress) * size,
      size,
      size,
    );
  }

  context.fillStyle = FIELD;
  context.fillRect(0, 0, BOARD_PX, BOARD_PX);
  for (let index = 0; index < length; index++) fill(SNAKE, index);
  return fill;
}

/** What a mounted game consists of. */
export interface Markup {
  html: string;
  css: string;
}

/** No React and no game: only its elements and styles, and a filled canvas. */
export function showMarkup(host: HTMLElement, { html, css }: Markup): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [sheet];
  host.innerHTML = html;
  const canvas = host.querySelector('canvas')!;
  canvas.getContext('2d')!.fillRect(0, 0, canvas.width, canvas.height);
}

/** No React; two cells repainted per move, and asleep in between. */
export const stepFloor: Subject = (host, side, length) => {
  const fill = bareBoard(host, side, length);
  const start = performance.now();
  let moves = 0;
  function move(): void {
    fill(FIELD, moves);
    fill(SNAKE, moves + length);
    moves++;
    setTimeout(() => requestAnimationFrame(move), start + moves * MOVE_MS - performance.now());
  }
  move();
  return () => moves;
};

/** No React; a square head and tail repainted on every frame. */
export const smoothFloor: Subject = (host, side, length) => {
  const fill = bareBoard(host, side, length);
  const start = performance.now();
  let moves = 0;
  function frame(): void {
    const position = (performance.now() - start) / MOVE_MS;
    for (; moves < Math.floor(position); moves++) fill(FIELD, moves);
    fill(FIELD, moves);
    fill(SNAKE, moves, position - moves);
    fill(SNAKE, moves + length - 1, position - moves);
    requestAnimationFrame(frame);
  }
  frame();
  return () => moves;
};
