// Moving the focus over the map. It goes round React, so a step costs no commit.
import type { Direction } from '@snakekit/core';
import { isDirection } from '../../input/intent';
import { focusedNear } from '../../page/events';
import type { Intent } from '../../runtime/options';

/** Of each world's trail, which winds to and fro. `map.css` lays out as many. */
export const COLUMNS = 3;

const STOP = '[data-part=map-stage]';

export const stopsOf = (element: Element): HTMLElement[] => [...element.querySelectorAll<HTMLElement>(STOP)];

export const homeStopOf = (element: Element): HTMLElement | null =>
  element.querySelector(`${STOP}[tabindex='0']`);

export const focusStop = (stop: HTMLElement | null | undefined): void => stop?.focus({ focusVisible: true });

/** The rows of the whole map, each from left to right. One that runs leftwards may begin with gaps. */
function rowsOf(root: Element): (HTMLElement | undefined)[][] {
  return [...root.querySelectorAll('[data-part=world]')].flatMap((world) => {
    const stops = stopsOf(world);
    return Array.from({ length: Math.ceil(stops.length / COLUMNS) }, (_, row) => {
      const cells = Array.from({ length: COLUMNS }, (_, column) => stops[row * COLUMNS + column]);
      const [first, second] = cells;
      if (!second) return [undefined, first]; // A stop by itself stands in the middle.
      return row % 2 ? cells.reverse() : cells;
    });
  });
}

/** The stop that lies that way. Off the side of a row, it is the one that the trail leads to. */
function stopBeside(root: Element, from: HTMLElement, direction: Direction): HTMLElement | undefined {
  const rows = rowsOf(root);
  const row = rows.findIndex((each) => each.includes(from));
  const column = rows[row]!.indexOf(from);
  const step = direction === 'right' || direction === 'down' ? 1 : -1;
  if (direction === 'up' || direction === 'down') {
    const other = rows[row + step];
    return other?.[column] ?? other?.[1];
  }
  const stops = stopsOf(root);
  const runsLeftwards = Math.floor(stopsOf(from.closest('[data-part=world]')!).indexOf(from) / COLUMNS) % 2;
  return stops[stops.indexOf(from) + (runsLeftwards ? -step : step)];
}

/** One switch goes round the stages that can be played. */
function nextOpenStop(root: Element, from: HTMLElement): HTMLElement | undefined {
  const open = stopsOf(root).filter((stop) => stop.getAttribute('aria-disabled') === 'false');
  return open[open.indexOf(from) + 1] ?? open[0];
}

export function obeyOnMap(root: Element, intent: Intent): void {
  const focused = focusedNear(root);
  const from =
    root.contains(focused) && focused!.matches(STOP) ? (focused as HTMLElement) : homeStopOf(root)!;
  if (intent === 'start' || intent === 'turnRight') from.click();
  else if (intent === 'turnLeft') focusStop(nextOpenStop(root, from));
  else if (isDirection(intent)) focusStop(stopBeside(root, from, intent) ?? from);
}
