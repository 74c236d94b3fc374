import type { Art } from './theme';

export const SQUARE = 'M0 0h24v24H0z';

/** The base of looks that are made of flat, faceless tiles. */
export const TILES: Partial<Art> = {
  checker: 'field',
  wall: [{ path: 'M0 0h11v11H0zM13 0h11v11H13zM1 13h22v9H1z' }],
  brittle: [{ path: 'M2 2h9l-2 7-7 2zM14 2h8v8l-10-1zM2 14l8-2 2 10H2zM13 12l9 1v9h-7z' }],
  portal: [{ path: 'M1 1h22v22H1z' }, { path: 'M4 4h16v16H4z', color: 'field' }],
  letter: 'own',
  tube: [],
  mouth: [],
  pupils: [],
  dazed: [],
};
