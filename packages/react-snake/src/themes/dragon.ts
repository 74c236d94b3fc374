import type { Theme } from './theme';

const SHADE = 'color-mix(in srgb,own 58%,#600)';
const LACQUER = '#2b0709';
const EYES = 'M7.5 11h.01m9 0h.01';

/** A golden festival dragon that chases pearls across red lacquer. */
export const dragon: Theme = {
  colors: {
    field: '#7d1519',
    body: '#ffc53d',
    food: '#fff3e0',
    wall: '#1f9474',
    danger: '#d9a8ff',
    prize: '#ffe07a',
    fog: '#1a0304',
    seat1: '#5fe0c0',
    seat2: '#f2f2f2',
    seat3: '#8fb8ff',
    frame: LACQUER,
    text: '#ffe9bd',
    score: '#ffc53d',
    won: '#ffc53d',
  },
  font: 'ui-serif, Georgia, serif',
  radius: 8,
  art: {
    checker: 'field',
    floor: [
      {
        path: 'M0 12a12 12 0 0 1 24 0M5 12a7 7 0 0 1 14 0M0 12a12 12 0 0 1 12 12 12 12 0 0 1 12-12M0 17a7 7 0 0 1 7 7m10 0a7 7 0 0 1 7-7',
        line: 0.9,
        color: 'color-mix(in srgb,field 84%,black)',
      },
    ],
    wall: [
      { path: 'M.5.5h23v23H.5z', color: 'color-mix(in srgb,own 62%,black)' },
      { path: 'M2 2h20v19H2z' },
      { path: 'M6 18V5.5h12v12h-8v-8h4v4', line: 1.5, color: 'color-mix(in srgb,own 45%,white)' },
    ],
    sealed: [{ path: 'M0 0h24v24H0z', color: '#0005' }],
    portal: [
      { path: 'M7.5 1h9L23 7.5v9L16.5 23h-9L1 16.5v-9z' },
      { path: 'M12 12h.01', line: 18, color: LACQUER },
    ],
    pairs: ['prize', 'danger', 'food', 'seat1'],
    letter: 'own',
    foods: [
      [
        { path: 'M12 23C2 23 0 13 5 6q0 4 2 3 0-6 6-8-1 5 3 6 2 0 2-3c7 8 4 19-6 19', color: '#ff8a2a' },
        { path: 'M12 15h.01', line: 13, color: 'color-mix(in srgb,own 78%,#a66)' },
        { path: 'M11.3 14.2h.01', line: 10.5 },
        { path: 'M9.5 12.5h.01', line: 3, color: 'white' },
      ],
    ],
    tube: [{ width: 17.5, color: LACQUER, drop: 0.4 }, { width: 16, color: SHADE }, { width: 12.5 }],
    segment: [
      {
        path: 'M6.5 4q2.750 5 5.5 0 2.750 5 5.5 0M9 10q3 5.5 6 0M6.5 16q2.750 5 5.5 0 2.750 5 5.5 0',
        line: 1.2,
        color: SHADE,
      },
    ],
    head: [
      { path: 'M8 16l-2 5m.8-2.2L3.5 19M16 16l2 5m-.8-2.2l3.3.2', line: 3.2, color: LACQUER },
      { path: 'M8 16l-2 5m.8-2.2L3.5 19M16 16l2 5m-.8-2.2l3.3.2', line: 1.7, color: '#fff3e0' },
      { path: 'M9 4Q5 2 2 8m13-4q4-2 7 4', line: 1.1, color: '#fff3e0' },
      { path: EYES, line: 8.2, color: '#d92b20' },
      { path: EYES, line: 6.2, color: 'white' },
      { path: 'M10.3 4.5h.01m3.4 0h.01', line: 1.5, color: LACQUER },
    ],
    mouth: [
      { path: 'M4 8C5 0 19 0 20 8q-8-1-16 0', color: LACQUER },
      { path: 'M7 7.5l1.5-4 1.5 4h4l1.5-4 1.5 4z', color: 'white' },
    ],
    pupils: [{ path: EYES, line: 3.4, color: LACQUER }],
    dazed: [{ path: 'M6 9.5l3 3m0-3l-3 3m9-3l3 3m0-3l-3 3', line: 1.2, color: LACQUER }],
    spark: [{ path: 'M12 6q1 5 6 6-5 1-6 6-1-5-6-6 5-1 6-6' }],
  },
};
