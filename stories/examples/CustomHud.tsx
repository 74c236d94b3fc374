import {
  SnakeBoard,
  SnakeDPad,
  SnakeOverlay,
  SnakeRoot,
  useSnake,
  useSnakeActions,
} from '@snakekit/react-snake';

// It renders when a selected value changes, not on every move.
function Progress({ goal, hearts }: { goal: number; hearts: number }) {
  const score = useSnake((state) => state.score);
  const lives = useSnake((state) => state.lives);
  const { restart } = useSnakeActions();
  return (
    <div style={{ display: 'flex', alignItems: 'center', gap: 16, padding: '8px 16px 16px' }}>
      <span role="img" aria-label={`${lives} lives`} style={{ color: '#e5484d', fontSize: 24 }}>
        {'♥'.repeat(lives).padEnd(hearts, '♡')}
      </span>
      <progress aria-label="Apples" value={score} max={goal} style={{ flex: 1, minWidth: 0 }} />
      <strong>
        {score} of {goal}
      </strong>
      <button onClick={restart}>Start over</button>
    </div>
  );
}

export const CustomHud = ({ goal = 12, lives = 3, ...props }) => (
  <SnakeRoot rules={{ height: 12, lives, winLength: 3 + goal }} {...props}>
    <SnakeBoard>
      <SnakeOverlay />
    </SnakeBoard>
    <Progress goal={goal} hearts={lives} />
    <SnakeDPad />
  </SnakeRoot>
);
