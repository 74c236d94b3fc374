export const standing = (game) => [game.status(), game.snapshot().tick];

export function pausedAt(game, moves) {
  game.call('start');
  game.moves(moves - game.snapshot().tick);
  game.call('pause');
  return game.ref.current.save();
}
