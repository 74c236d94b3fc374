import type { Cell } from '@snakekit/react-snake';
import {
  type CSSProperties,
  type KeyboardEvent,
  memo,
  type PointerEvent,
  type ReactNode,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { useTranslation } from '../text/useText';
import { HEADS, put, putLine, symbolAt, symbolFor, type Tool, toolOf } from './draw';
import { Drawing } from './Drawing';
import type { Rows } from './pack';
import { TEXTS } from './text';

const MOVES: Record<string, [number, number]> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -Infinity],
  PageDown: [0, Infinity],
};

/** `cursor` is the column that takes the focus, in the one row that has it. */
const Row = memo(function Row({ row, y, cursor }: { row: string; y: number; cursor?: number }) {
  const text = useTranslation(TEXTS);
  function nameOf(symbol: string): string {
    const tool = toolOf(symbol);
    if (tool === 'snake') return text.heads[HEADS.indexOf(symbol)]!;
    return tool === 'portal' ? `${text.tools.portal} ${symbol}` : text.tools[tool];
  }
  return (
    <div role="row">
      {[...row].map((symbol, x) => (
        <div
          key={x}
          role="gridcell"
          tabIndex={x === cursor ? 0 : undefined}
          aria-label={text.cell(nameOf(symbol), x + 1, y + 1)}
        />
      ))}
    </div>
  );
});

interface Stroke {
  /** The level with the stroke so far. It becomes one step of the history when the pointer lifts. */
  rows: Rows;
  symbol: string;
  last: Cell;
  pointer: number;
}

interface GridProps {
  rows: Rows;
  tool: Tool;
  onChange: (rows: Rows) => void;
}

/** The level as a grid to draw on, by pointer or by keyboard. */
export function Grid({ rows, tool, onChange }: GridProps): ReactNode {
  const text = useTranslation(TEXTS);
  const help = useId();
  const grid = useRef<HTMLDivElement>(null);
  const [stroke, setStroke] = useState<Stroke>();
  const [wanted, setCursor] = useState<Cell>({ x: 0, y: 0 });
  const [refused, setRefused] = useState(false);
  const [width, height] = [rows[0]!.length, rows.length];
  const clamp = (x: number, y: number): Cell => ({
    x: Math.max(0, Math.min(x, width - 1)),
    y: Math.max(0, Math.min(y, height - 1)),
  });
  const cursor = clamp(wanted.x, wanted.y);

  const follows = useRef(false);
  useLayoutEffect(() => {
    if (follows.current)
      grid.current!.querySelector<HTMLElement>('[tabindex]')!.focus({ preventScroll: true });
    follows.current = false;
  });
  function moveTo(cell: Cell): void {
    follows.current = true;
    setCursor(cell);
  }

  function symbolOn(cell: Cell, using = tool): string | undefined {
    const symbol = symbolFor(using, rows, cell);
    setRefused(!symbol);
    return symbol;
  }

  function cellUnder({ currentTarget, clientX, clientY }: PointerEvent): Cell {
    const box = currentTarget.getBoundingClientRect();
    return clamp(
      Math.floor(((clientX - box.left) / box.width) * width),
      Math.floor(((clientY - box.top) / box.height) * height),
    );
  }

  function press(event: PointerEvent): void {
    if (stroke) return;
    const cell = cellUnder(event);
    const symbol = symbolOn(cell, event.button ? 'floor' : tool);
    moveTo(cell);
    if (!symbol) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    setStroke({ rows: put(rows, cell, symbol), symbol, last: cell, pointer: event.pointerId });
  }

  /** Dragging a head aims it, and a portal has one cell. Anything else paints. */
  function extended(from: Stroke, cell: Cell): Stroke {
    const { last, symbol } = from;
    const [across, down] = [cell.x - last.x, cell.y - last.y];
    if (toolOf(symbol) === 'portal' || (!across && !down)) return from;
    if (toolOf(symbol) !== 'snake')
      return { ...from, rows: putLine(from.rows, last, cell, symbol), last: cell };
    const head = Math.abs(across) > Math.abs(down) ? '<>'[+(across > 0)] : '^v'[+(down > 0)];
    return { ...from, rows: put(from.rows, last, head!) };
  }

  function drag(event: PointerEvent): void {
    if (event.pointerId !== stroke?.pointer) return;
    const cell = cellUnder(event);
    setStroke((from) => from && extended(from, cell));
  }

  function lift(event: PointerEvent): void {
    if (event.pointerId !== stroke?.pointer) return;
    onChange(extended(stroke, cellUnder(event)).rows);
    setStroke(undefined);
  }

  function type(event: KeyboardEvent): void {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const move = MOVES[key];
    if (move) {
      const next = clamp(cursor.x + move[0], cursor.y + move[1]);
      const symbol = symbolAt(rows, cursor);
      if (event.shiftKey && '#.*'.includes(symbol)) onChange(putLine(rows, cursor, next, symbol));
      moveTo(next);
    } else if (key === ' ' || key === 'Enter')
      onChange(put(rows, cursor, symbolOn(cursor) ?? symbolAt(rows, cursor)));
    else if (key === 'Delete' || key === 'Backspace') onChange(put(rows, cursor, '.'));
    else if (/^[#.*^>v<\d]$/.test(key)) onChange(put(rows, cursor, key));
    else return;
    event.preventDefault();
  }

  const shown = stroke?.rows ?? rows;
  return (
    <>
      <div className="sheet" style={{ '--ratio': width / height } as CSSProperties}>
        <Drawing rows={shown} />
        <div
          ref={grid}
          role="grid"
          aria-label={text.grid}
          aria-describedby={help}
          onPointerDown={press}
          onPointerMove={drag}
          onPointerUp={lift}
          onPointerCancel={() => setStroke(undefined)}
          onMouseDown={(event) => event.preventDefault()}
          onContextMenu={(event) => event.preventDefault()}
          onKeyDown={type}
        >
          {shown.map((row, y) => (
            <Row key={y} row={row} y={y} cursor={y === cursor.y ? cursor.x : undefined} />
          ))}
        </div>
      </div>
      <p className="hint sheet-hint" role="status">
        {refused ? text.noneLeft : text.toolHints[tool]}
      </p>
      <p className="hint sheet-hint keys-hint" id={help}>
        {text.keys}
      </p>
    </>
  );
}
