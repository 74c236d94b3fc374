export type Texts = typeof en;

export const en = {
  headline: 'Watch it fill the board.',
  pitch: 'The autopilot sees only what you see.',
  board: 'The autopilot’s game',
  length: 'Length',
  moves: 'Moves',
  pause: 'Pause',
  again: 'New game',
  flatOut: 'Flat out',
  perSecond: (moves: string) => `${moves} a second`,
  won: (moves: string) => `Board filled in ${moves} moves`,
  over: (moves: string) => `Crashed after ${moves} moves`,
  plot: 'Length over moves',
  plotSays: (length: number, moves: number) => `Length ${length} after ${moves} moves`,
  paste: 'Paste a replay or its link',
  open: 'Open',
  notOpened: 'That could not be opened as a replay.',
  replayHeadline: 'A replay.',
  replayPitch: (characters: number) =>
    `The whole game, move for move, in ${characters} characters of this link.`,
  turnBased: 'It was played turn-based, one move per key.',
  race: 'Race this ghost',
  toAutopilot: 'Autopilot',
};
