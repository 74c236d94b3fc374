import { SnakeGame, type SnakeGameProps } from '@snakekit/react-snake';
import { createAutopilot } from '@snakekit/react-snake/bots';

const autopilot = createAutopilot();

// Three colours are enough: the frame, text, buttons and walls are derived from them.
const css = `
  .coffee-shop {
    --snake-field: #f6e7d3;
    --snake-body: #6f3b1d;
    --snake-food: #0b7a5b;
    --snake-font: Georgia, serif;
    --snake-radius: 6px;
  }
`;

export const BrandColors = (props: SnakeGameProps) => (
  <>
    <style>{css}</style>
    <SnakeGame
      className="coffee-shop"
      caption="While your coffee brews"
      rules={{ seed: 7 }}
      attract={autopilot}
      {...props}
    />
  </>
);
