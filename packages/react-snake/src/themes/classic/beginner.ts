import type { Theme } from '../theme';
import { TILES } from '../tiles';

const SEGMENT = 'M1 1h22v22H1z';

const beginner = (): Theme => ({
  // The pale frame against the dark field is the border.
  colors: {
    field: '#22304a',
    body: '#f2f2f2',
    food: '#ffb03b',
    frame: '#d5dae3',
    accent: '#1d5fe0',
    seat2: '#ff7ac8',
  },
  radius: 0,
  art: {
    ...TILES,
    foods: [[{ path: 'M6 6h12v12H6z' }]],
    segment: [{ path: SEGMENT }],
    head: [{ path: SEGMENT, color: '#3d8bff' }],
  },
});

/** Plain squares behind a blue head, inside a clear border. */
export const beginnerLook: Theme = /* @__PURE__ */ beginner();
