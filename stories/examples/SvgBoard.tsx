import {
  SnakeBoard,
  SnakeDPad,
  SnakeHud,
  SnakeOverlay,
  SnakeRoot,
  useSnakeSnapshot,
} from '@snakekit/react-snake';
import { createAutopilot } from '@snakekit/react-snake/bots';

const autopilot = createAutopilot();

function Beads({ hueStep }: { hueStep: number }) {
  const { width, height, food, snakes } = useSnakeSnapshot();
  return (
    <svg
      viewBox={`-0.5 -0.5 ${width} ${height}`}
      style={{ display: 'block', background: '#171430' }}
      aria-hidden
    >
      {food.map(({ x, y }) => (
        <path key={`${x},${y}`} d={`M${x} ${y - 0.5}l.4 .5-.4 .5-.4-.5z`} fill="white" />
      ))}
      {snakes[0]?.body.map(({ x, y }, index) => (
        <circle
          key={index}
          cx={x}
          cy={y}
          r={index ? 0.38 : 0.5}
          fill={`oklch(78% 0.17 ${index * hueStep})`}
        />
      ))}
    </svg>
  );
}

export const SvgBoard = ({ length = 12, hueStep = 14, ...props }) => (
  <SnakeRoot
    rules={{ start: { length, coiled: true }, foodCount: 3 }}
    theme={{ colors: { field: '#171430', body: '#ff8fb1' } }}
    motion="step"
    attract={autopilot}
    {...props}
  >
    <SnakeHud />
    <SnakeBoard drawing={<Beads hueStep={hueStep} />}>
      <SnakeOverlay />
    </SnakeBoard>
    <SnakeDPad />
  </SnakeRoot>
);
