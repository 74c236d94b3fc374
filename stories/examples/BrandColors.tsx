import { SnakeGame } from '@snakekit/react-snake';
import { createAutopilot } from '@snakekit/react-snake/bots';

const autopilot = createAutopilot();

// Three colours are enough: the frame, text, buttons and walls are derived from them.
export function BrandColors({ field = '#f6e7d3', body = '#6f3b1d', food = '#0b7a5b', radius = 6, ...props }) {
  const css = `
    .coffee-shop {
      --snake-field: ${field};
      --snake-body: ${body};
      --snake-food: ${food};
      --snake-radius: ${radius}px;
      --snake-font: Georgia, serif;
    }
  `;
  return (
    <>
      <style>{css}</style>
      <SnakeGame className="coffee-shop" caption="While your coffee brews" attract={autopilot} {...props} />
    </>
  );
}
