/** The symbols that a level is written in. */
export const levelSymbols = {
  floor: '.',
  wall: '#',
  food: '*',
  /** Heading up, right, down and left. */
  heads: '^>v<',
  /** In the order of `rules.portals`. */
  portals: '1234567890',
} as const;
