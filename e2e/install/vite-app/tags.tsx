// Type-checked against the shipped declarations, and never run.
import '@snakekit/element/jsx';

export const game = (
  <snake-game
    theme="neon"
    rules={{ lives: 3 }}
    storage-key="snake"
    ongameover={({ detail }) => detail.score}
  />
);
export const campaign = <snake-campaign stages="journey" onstageend={({ detail }) => detail.stars} />;

// @ts-expect-error React would never call it.
export const deaf = <snake-game onGameOver={() => {}} />;
// @ts-expect-error The engine's types must reach the attributes.
export const wrong = <snake-game rules={{ width: 'wide' }} />;
