import type { SnakeGameProps } from '@snakekit/react-snake';
import type { Size } from './tab';

export interface Layout {
  /** The page's body. The game goes into its `#slot`. */
  markup?: string;
  props?: SnakeGameProps;
  /** The width and height of the whole game. */
  size: [number, number];
  pads?: 'below' | 'beside';
}

const slot = (style: string) => `<div id="slot" style="${style}"></div>`;
const inside = (style: string, child: string) => `<div style="${style}">${child}</div>`;
const NATURAL: Layout['size'] = [640, 617];
const NARROW: Layout['size'] = [240, 261];
const TALL_BOARD = { rules: { width: 10, height: 40 } };
const padsFor = (players: number) => ({ dpad: 'always', rules: { players } }) as const;

const ON_A_DESKTOP: Record<string, Layout> = {
  block: { size: NATURAL },
  'narrow block': { markup: slot('width:240px'), size: NARROW },
  'flex row': { markup: slot('display:flex;justify-content:center'), size: NATURAL },
  'narrow flex item': { markup: inside('display:flex;width:240px', slot('')), size: NARROW },
  'flex column': { markup: slot('display:flex;flex-direction:column;align-items:center'), size: NATURAL },
  'grid 1fr': {
    markup: inside('display:grid;grid-template-columns:1fr 1fr;width:480px', slot('')),
    size: NARROW,
  },
  'grid auto': { markup: slot('display:grid;place-content:center'), size: NATURAL },
  'inline-block': { markup: slot('display:inline-block'), size: NATURAL },
  float: { markup: inside('width:240px', slot('float:left')), size: NARROW },
  'table cell': { markup: '<table><td id="slot"></table>', size: NATURAL },
  absolute: { markup: slot('position:absolute'), size: NATURAL },
  'centred by its insets': {
    markup: slot('position:fixed;inset:0;margin:auto;width:fit-content;height:fit-content'),
    size: NATURAL,
  },
  'fixed height': { markup: slot('height:300px'), size: [640, 300] },
  'percentage height': { markup: inside('height:600px', slot('height:50%')), size: [640, 300] },
  'flex column of fixed height': {
    markup: slot('display:flex;flex-direction:column;height:300px'),
    size: [640, 300],
  },
  'modal dialog': { markup: '<dialog id="slot"></dialog>', size: NATURAL },
  'open dialog': { markup: '<dialog open id="slot"></dialog>', size: NATURAL },
  'wrapper in a dialog': { markup: `<dialog>${slot('')}</dialog>`, size: NATURAL },
  'dialog of fixed height': { markup: '<dialog id="slot" style="height:300px"></dialog>', size: [640, 300] },
  popover: { markup: '<div popover id="slot"></div>', size: NATURAL },
  details: { markup: `<details open>${slot('')}</details>`, size: NATURAL },
  scaled: { markup: slot('transform:scale(.5)'), size: NATURAL },
  zoomed: { markup: slot('zoom:2;width:240px'), size: NARROW },
  'size by style': { props: { style: { width: 800, height: 400 } }, size: [800, 400] },
  'tall board': { props: TALL_BOARD, size: [240, 800] },
  'tall board, fixed height': { markup: slot('height:300px'), props: TALL_BOARD, size: [240, 300] },
  'flat board': { props: { rules: { width: 60, height: 6 } }, size: [640, 448] },
  'one pad': { markup: slot('width:390px'), props: padsFor(1), size: [390, 515], pads: 'below' },
  'two pads': { markup: slot('width:390px'), props: padsFor(2), size: [390, 515], pads: 'below' },
  'four pads': { markup: slot('width:390px'), props: padsFor(4), size: [390, 635], pads: 'below' },
};

const ON_A_PHONE_ON_ITS_SIDE: Record<string, Layout> = {
  block: { size: [353, 362] },
  'tall board': { props: TALL_BOARD, size: [240, 362] },
  'one pad': { props: padsFor(1), size: [529, 362], pads: 'beside' },
  'two pads': { props: padsFor(2), size: [705, 362], pads: 'beside' },
  'four pads': { props: padsFor(4), size: [705, 362], pads: 'beside' },
  'a pad in a narrow column': {
    markup: slot('width:240px'),
    props: padsFor(1),
    size: [240, 362],
    pads: 'below',
  },
  'a pad in a dialog': {
    markup: '<dialog id="slot"></dialog>',
    props: padsFor(1),
    size: [487, 324],
    pads: 'beside',
  },
};

export const SCREENS: { name: string; viewport: Size; layouts: Record<string, Layout> }[] = [
  { name: 'a desktop', viewport: { width: 1000, height: 800 }, layouts: ON_A_DESKTOP },
  { name: 'a phone on its side', viewport: { width: 844, height: 362 }, layouts: ON_A_PHONE_ON_ITS_SIDE },
];

export interface Box extends Size {
  left: number;
  top: number;
}

/** The boxes of a game, from the corner of its root, and in the root's own pixels. */
export interface Measures {
  root: Box;
  board: Box;
  pads: Box[];
}

/** Runs in the page. */
export async function measure({ markup = '<div id="slot"></div>', props }: Layout): Promise<Measures> {
  kit.render(null);
  document.body.innerHTML = markup;
  document.querySelector<HTMLDialogElement>('dialog:not([open])')?.showModal();
  document.querySelector<HTMLElement>('[popover]')?.showPopover();
  kit.show(props);
  await kit.frames();
  const root = document.querySelector<HTMLElement>('[data-part=root]')!;
  function boxOf(element: Element): Box {
    const origin = root.getBoundingClientRect();
    const { left, top, width, height } = element.getBoundingClientRect();
    const scale = Math.round((100 * origin.width) / root.offsetWidth) / 100;
    return {
      left: (left - origin.left) / scale,
      top: (top - origin.top) / scale,
      width: width / scale,
      height: height / scale,
    };
  }
  return {
    root: boxOf(root),
    board: boxOf(root.querySelector('[data-part=board]')!),
    pads: [...root.querySelectorAll('.sk-pad')].map(boxOf),
  };
}
