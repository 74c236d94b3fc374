import { type SavedGame, type SnakeActions, SnakeGame, type SnakeGameProps } from '@snakekit/react-snake';
import { useRef, useState } from 'react';

export function SaveAndResume(props: SnakeGameProps) {
  const game = useRef<SnakeActions>(null);
  const [saved, setSaved] = useState<SavedGame>(); // It is plain JSON, so a database can hold it.
  const [open, setOpen] = useState(true);

  function toggle() {
    if (open) setSaved(game.current?.save());
    setOpen(!open);
  }

  return (
    <>
      <button onClick={toggle}>{open ? 'Put the game away' : 'Bring it back'}</button>
      {open ? (
        <SnakeGame ref={game} rules={{ height: 12, edges: 'wrap' }} resume={saved} {...props} />
      ) : (
        <output>{saved ? `Saved after ${saved.moves} moves.` : 'No game was under way.'}</output>
      )}
    </>
  );
}
