import {
  SnakeBoard,
  SnakeDPad,
  SnakeOverlay,
  SnakeRoot,
  type SnakeRootProps,
  useSnake,
  useSnakeActions,
} from '@snakekit/react-snake';

const GOAL = 12;

// It renders when a selected value changes, not on every move.
function Progress() {
  const score = useSnake((state) => state.score);
  const lives = useSnake((state) => state.lives);
  const { restart } = useSnakeActions();
  return (
    <div style={{ display: 'flex', alignItems: 'center', gap: 16, padding: '8px 16px 16px' }}>
      <span role="img" aria-label={`${lives} lives`} style={{ color: '#e5484d', fontSize: 24 }}>
        {'♥'.repeat(lives).padEnd(3, '♡')}
      </span>
      <progress aria-label="Apples" value={score} max={GOAL} style={{ flex: 1, minWidth: 0 }} />
      <strong>
        {score} of {GOAL}
      </strong>
      <button onClick={restart}>Start over</button>
    </div>
  );
}

export const CustomHud = (props: SnakeRootProps) => (
  <SnakeRoot rules={{ height: 12, lives: 3, winLength: 3 + GOAL, seed: 7 }} {...props}>
    <SnakeBoard>
      <SnakeOverlay />
    </SnakeBoard>
    <Progress />
    <SnakeDPad />
  </SnakeRoot>
);
