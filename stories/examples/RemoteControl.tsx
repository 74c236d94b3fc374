import { type SnakeActions, SnakeGame, type SnakeGameProps } from '@snakekit/react-snake';
import { useRef, useState } from 'react';

export function RemoteControl(props: SnakeGameProps) {
  const game = useRef<SnakeActions>(null);
  const [head, setHead] = useState('');
  const findHead = () => setHead(JSON.stringify(game.current?.snapshot().snakes[0]?.body[0]));
  return (
    <>
      <SnakeGame ref={game} rules={{ height: 12, edges: 'wrap' }} {...props} />
      {/* The board keeps the focus through a click here; losing it would pause the game. */}
      <div
        onMouseDown={(event) => event.preventDefault()}
        style={{ display: 'flex', flexWrap: 'wrap', gap: 8 }}
      >
        <button onClick={() => game.current?.start()}>start()</button>
        <button onClick={() => game.current?.pause()}>pause()</button>
        <button onClick={() => game.current?.resume()}>resume()</button>
        <button onClick={() => game.current?.restart()}>restart()</button>
        <button onClick={() => game.current?.turn('up')}>turn('up')</button>
        <button onClick={findHead}>snapshot()</button>
      </div>
      <output>{head && `The head is at ${head}`}</output>
    </>
  );
}
