/** A snake on row 5 that heads right from x = 2, with food far out of its way. */
export const OPEN = {
  width: 20,
  height: 10,
  speed: 10,
  seed: 1,
  start: { head: { x: 2, y: 5 } },
  foodAt: [{ x: 0, y: 0 }],
};

/** The same snake, which eats `count` foods on its first moves and then runs into the edge. */
export const eating = (count) => ({
  ...OPEN,
  foodAt: [...Array.from({ length: count }, (_, index) => ({ x: 3 + index, y: 5 })), { x: 0, y: 0 }],
});
