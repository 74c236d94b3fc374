import { SnakeGame, useSnake, useSnakeActions } from '@snakekit/react-snake';

function Voucher({ goal }: { goal: number }) {
  const score = useSnake((state) => state.score);
  const { start } = useSnakeActions();
  return (
    <div>
      <h2 style={{ marginTop: 0 }}>
        {score >= goal ? 'Your next coffee is on us' : `${goal - score} short of a coffee`}
      </h2>
      <button className="snake-button" onClick={start}>
        One more go
      </button>
    </div>
  );
}

export const OwnScreens = ({ goal = 5, ...props }) => (
  <SnakeGame rules={{ height: 12 }} screens={{ result: <Voucher goal={goal} /> }} {...props} />
);
