import { createGame, type Game } from '@snakekit/core';
import type { Wording } from '../locales/locale';
import { seatPaint } from '../render/canvas/palette';
import { ratioOf } from '../render/canvas/pictures';
import { directionOf, wrapText } from '../render/canvas/text';
import { outcomeOf } from '../speech/outcome';
import { type Seating, seatName } from '../speech/seats';
import type { PageStyle } from './pageStyle';
import { drawStill, type Studio } from './still';

/** The size that links are previewed at. */
const WIDTH = 1200;
const HEIGHT = 630;
const MARGIN = 48;
const WIDEST_BOARD = 620;
const WIDEST_COLUMN = 480;
const GUTTER = 56;
const TITLE_SIZES = [64, 52, 42, 34];
const TITLE_HEIGHT = 132;
const LOGO_HEIGHT = 96;
const LOGO_GAP = 28;

/** The cells of a little snake that signs the card, head first. It shows the art large, whatever the board's size. */
const EMBLEM = [
  { x: 4, y: 0 },
  { x: 3, y: 0 },
  { x: 2, y: 0 },
  { x: 2, y: 1 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
];
const EMBLEM_CELL = 52;
const EMBLEM_PADDING = 14;

export interface CardContent {
  game: Game;
  title: string;
  text: Wording;
  seating: Seating;
  logo: HTMLImageElement | undefined;
}

interface Pen {
  context: CanvasRenderingContext2D;
  style: PageStyle;
  studio: Studio;
  /** The column to the right of the board. */
  left: number;
  width: number;
}

function setFont({ context, style }: Pen, size: number, weight = 800): void {
  context.font = `${weight} ${size}px ${style.font}`;
}

/** Writes on one line, smaller than `size` if the room needs it. */
function write(
  pen: Pen,
  words: string,
  size: number,
  color: string,
  x: number,
  y: number,
  room: number,
): void {
  setFont(pen, size);
  setFont(pen, size * Math.min(1, room / pen.context.measureText(words).width));
  Object.assign(pen.context, { fillStyle: color, direction: directionOf(words), textAlign: 'left' });
  pen.context.fillText(words, x, y);
}

function writeTitle(pen: Pen, title: string): void {
  const fitting = TITLE_SIZES.find((size) => {
    setFont(pen, size);
    return wrapText(pen.context, title, pen.width).length * size * 1.12 <= TITLE_HEIGHT;
  });
  const size = fitting ?? TITLE_SIZES.at(-1)!;
  const lines = wrapText(pen.context, title, pen.width).slice(0, Math.floor(TITLE_HEIGHT / (size * 1.12)));
  if (!fitting) lines[lines.length - 1] += '…';
  lines.forEach((line, row) =>
    write(pen, line, size, pen.style.text, pen.left, MARGIN + size * (0.9 + 1.12 * row), pen.width),
  );
}

function writeScore(pen: Pen, { game, text }: CardContent): void {
  const { style, left, width } = pen;
  write(pen, text.score, 28, style.text, left, 226, width);
  write(pen, `${game.snakes[0]!.score}`, 200, style.score, left - 6, 398, width);
}

/** A column for each player, under a bar in the colour of their snake, and then who won and why. */
function writeScores(pen: Pen, { game, text, seating }: CardContent): void {
  const { context, style } = pen;
  const { players } = game.rules;
  const column = (pen.width + 20) / players;
  const room = column - 20;
  for (let seat = 0; seat < players; seat++) {
    const x = pen.left + seat * column;
    context.fillStyle = style.ink(seatPaint(seat));
    context.beginPath();
    context.roundRect(x, 190, room, 10, 5);
    context.fill();
    write(pen, seatName(text, seating, seat), 26, style.text, x, 234, room);
    const size = seat === game.winner ? 100 : 76;
    write(pen, `${game.snakes[seat]!.score}`, size, style.score, x, 326, room);
  }
  if (game.status === 'playing') return;
  const { title, reason } = outcomeOf(text, seating, game);
  write(pen, title, 42, style.text, pen.left, 386, pen.width);
  write(pen, reason.replaceAll('\n', ' '), 22, style.text, pen.left, 422, pen.width);
}

/** Lays a board on the card with round corners, a rim and a shadow. */
function mount(
  { context, style, studio }: Pen,
  game: Game,
  x: number,
  y: number,
  cell: number,
  padding = 0,
): void {
  const width = Math.max(Math.round(game.width * cell), 1);
  const height = Math.max(Math.round(game.height * cell), 1);
  const outline = new Path2D();
  outline.roundRect(
    x,
    y,
    width + 2 * padding,
    height + 2 * padding,
    Math.min(studio.theme.radius ?? 16, cell / 2 + 4),
  );
  context.save();
  context.strokeStyle = style.ink('wall');
  context.lineWidth = 8;
  context.shadowColor = '#0005';
  context.shadowBlur = 32;
  context.shadowOffsetY = 10;
  context.fillStyle = style.paper;
  context.fill(outline);
  context.shadowColor = 'transparent';
  context.stroke(outline);
  context.fill(outline);
  context.clip(outline);
  if (padding) {
    context.strokeStyle = style.ink('field');
    context.lineWidth = padding;
    context.strokeRect(x + padding / 2, y + padding / 2, width + padding, height + padding);
  }
  context.drawImage(drawStill(game, width, height, studio), x + padding, y + padding, width, height);
  context.restore();
}

function paintBackground({ context, style }: Pen): void {
  const glow = context.createRadialGradient(WIDTH, 0, 0, WIDTH, 0, WIDTH * 0.7);
  glow.addColorStop(0, style.accent);
  glow.addColorStop(1, style.frame);
  for (const color of [style.paper, style.frame]) {
    context.fillStyle = color;
    context.fillRect(0, 0, WIDTH, HEIGHT);
  }
  context.globalAlpha = 0.2;
  context.fillStyle = glow;
  context.fillRect(0, 0, WIDTH, HEIGHT);
  context.globalAlpha = 1;
}

function mountEmblem(pen: Pen, game: Game): void {
  const rules = { width: 7, height: 2, start: { body: EMBLEM }, foodAt: [{ x: 6, y: 0 }] };
  const { art = {} } = pen.studio.theme;
  // It chases one of the game's own kinds of food.
  const food = game.rules.foods.map(({ name }) => art.things?.[name]).find(Array.isArray);
  const things = food ? { food } : art.things;
  const theme = {
    ...pen.studio.theme,
    art: { ...art, things, checker: 'field', floor: [], backdrop: undefined },
  };
  const studio = { ...pen.studio, theme };
  const top = HEIGHT - MARGIN - 2 * (EMBLEM_CELL + EMBLEM_PADDING);
  mount({ ...pen, studio }, createGame(rules), pen.left, top, EMBLEM_CELL, EMBLEM_PADDING);
}

function placeLogo({ context, left, width }: Pen, logo: HTMLImageElement): void {
  const ratio = ratioOf(logo);
  const height = Math.min(LOGO_HEIGHT, width / ratio);
  context.imageSmoothingQuality = 'high';
  context.drawImage(logo, left, MARGIN + (LOGO_HEIGHT - height) / 2, height * ratio, height);
}

/** The last board on the left. On the right, the title and the score, under a logo or over an emblem. */
export function drawCard(content: CardContent, style: PageStyle, studio: Studio): HTMLCanvasElement {
  const { game, title, logo } = content;
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const cell = Math.min(WIDEST_BOARD / game.width, (HEIGHT - 2 * MARGIN) / game.height);
  const boardWidth = Math.round(game.width * cell);
  const width = Math.min(WIDTH - 2 * MARGIN - GUTTER - boardWidth, WIDEST_COLUMN);
  const boardLeft = Math.round((WIDTH - boardWidth - GUTTER - width) / 2);
  const left = boardLeft + boardWidth + GUTTER;
  const pen = { context: canvas.getContext('2d')!, style, studio, left, width };

  paintBackground(pen);
  mount(pen, game, boardLeft, Math.round((HEIGHT - game.height * cell) / 2), cell);
  if (logo) {
    placeLogo(pen, logo);
    pen.context.translate(0, LOGO_HEIGHT + LOGO_GAP);
  } else mountEmblem(pen, game);
  writeTitle(pen, title);
  (game.rules.players > 1 ? writeScores : writeScore)(pen, content);
  return canvas;
}
