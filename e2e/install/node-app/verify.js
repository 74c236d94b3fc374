import { encodeReplay, verifyReplay } from '@snakekit/react-snake/replay';

const rules = {
  width: 8,
  start: { head: { x: 4, y: 4 } },
  foodAt: [
    { x: 6, y: 4 },
    { x: 0, y: 0 },
  ],
};
console.log(JSON.stringify(verifyReplay(encodeReplay(rules, Array(4).fill('right')), rules)));
