import type { Cell } from '@snakekit/react-snake';
import { levelSymbols } from '@snakekit/react-snake/levels';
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
import {
  isSymbol,
  portalDigitsOf,
  portalLetter,
  put,
  type Rows,
  sizeOf,
  symbolAt,
} from '../model/level/rows';
import { Drawing } from './Drawing';
import { applyStroke, beginStroke, extendStroke, isPaint, type Stroke, type Tool, toolOf } from './stroke';
import { useEditText } from './text';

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

interface RowProps {
  row: string;
  y: number;
  /** The column that takes the focus, in the one row that has it. */
  cursor: number | undefined;
  portalDigits: string;
}

const Row = memo(function Row({ row, y, cursor, portalDigits }: RowProps) {
  const text = useEditText();
  function nameOf(symbol: string): string {
    const tool = toolOf(symbol);
    if (tool === 'snake') return text.heads[levelSymbols.heads.indexOf(symbol)]!;
    return tool === 'portal'
      ? `${text.tools.portal} ${portalLetter(portalDigits, symbol)}`
      : text.tools[tool];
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

interface GridProps {
  rows: Rows;
  tool: Tool;
  onChange: (rows: Rows) => void;
}

/** The level as a grid to draw on, by pointer or by keyboard. */
export function Grid({ rows, tool, onChange }: GridProps): ReactNode {
  const text = useEditText();
  const help = useId();
  const grid = useRef<HTMLDivElement>(null);
  /** It becomes one step of the history when the pointer lifts. */
  const [stroke, setStroke] = useState<Stroke>();
  const [wanted, setCursor] = useState<Cell>({ x: 0, y: 0 });
  const [refused, setRefused] = useState(false);
  const { width, height } = sizeOf(rows);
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

  function begin(cell: Cell, using = tool): Stroke | undefined {
    const begun = beginStroke(using, rows, cell);
    setRefused(!begun);
    return begun;
  }

  function draw(finished: Stroke | undefined): void {
    if (finished) onChange(applyStroke(rows, finished));
  }

  function cellUnder({ currentTarget, clientX, clientY }: PointerEvent): Cell {
    const box = currentTarget.getBoundingClientRect();
    return clamp(
      Math.floor(((clientX - box.left) / box.width) * width),
      Math.floor(((clientY - box.top) / box.height) * height),
    );
  }

  function press(event: PointerEvent): void {
    // A second finger makes it a pinch, which draws nothing.
    if (!event.isPrimary) return setStroke(undefined);
    const cell = cellUnder(event);
    moveTo(cell);
    event.currentTarget.setPointerCapture(event.pointerId);
    setStroke(begin(cell, event.button ? 'floor' : tool));
  }

  function drag(event: PointerEvent): void {
    if (!stroke) return;
    const cell = cellUnder(event);
    setStroke((from) => from && extendStroke(from, cell));
  }

  function lift(event: PointerEvent): void {
    draw(stroke && extendStroke(stroke, cellUnder(event)));
    setStroke(undefined);
  }

  function type(event: KeyboardEvent): void {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const move = MOVES[key];
    if (move) {
      const next = clamp(cursor.x + move[0], cursor.y + move[1]);
      const symbol = symbolAt(rows, cursor);
      if (event.shiftKey && isPaint(symbol)) draw(extendStroke({ symbol, path: [cursor] }, next));
      moveTo(next);
    } else if (key === ' ' || key === 'Enter') draw(begin(cursor));
    else if (key === 'Delete' || key === 'Backspace') onChange(put(rows, cursor, levelSymbols.floor));
    else if (isSymbol(key)) onChange(put(rows, cursor, key));
    else return;
    event.preventDefault();
  }

  const shown = stroke ? applyStroke(rows, stroke) : rows;
  const portalDigits = portalDigitsOf(shown);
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
            <Row
              key={y}
              row={row}
              y={y}
              cursor={y === cursor.y ? cursor.x : undefined}
              portalDigits={portalDigits}
            />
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
