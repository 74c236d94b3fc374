import type { Sprite, Theme } from '../theme';
import { TILES } from '../tiles';

const SEGMENT: Sprite = [{ path: 'M1 1h22v22H1z' }];

const rush = (): Theme => ({
  colors: {
    field: '#000',
    body: '#00c000',
    food: 'yellow',
    frame: '#181818',
    wall: '#909090',
    score: 'aquamarine',
    over: 'red',
    caption: 'aqua',
  },
  radius: 0,
  art: { ...TILES, foods: [[{ path: 'M12 12h.01', line: 23 }]], segment: SEGMENT, head: SEGMENT },
});

/** Green squares and a yellow disc on black. */
export const rushLook: Theme = /* @__PURE__ */ rush();
