export type Texts = typeof en;

export const en = {
  headline: 'Five worlds to eat through.',
  pitch: 'Each stage teaches one trick, and each world ends in a duel. Your stars stay on this device.',
  keys: [
    ['← ↑ ↓ →', 'Steer, or walk the map'],
    ['Enter', 'Play, and go on'],
    ['R', 'Retry at once'],
    ['Z', 'Undo a move in a puzzle'],
    ['Esc', 'Pause, then the map'],
  ],
  stageKeys: [
    ['← ↑ ↓ →', 'Steer'],
    ['Enter', 'Play, and go on'],
    ['R', 'Retry at once'],
    ['Z', 'Undo a move in a puzzle'],
    ['Esc', 'Pause'],
  ],
  challenge: 'Copy challenge link',
  turnBasedChallenge: 'This run was turn-based, and its link says so.',
  challenged: 'You are challenged.',
  challengedPitch: 'Same board, same food. Clear the stage, and do it better than the ghost.',
  shared: 'Someone made you a stage.',
  sharedPitch: 'Clear it, then send your ghost back as a challenge.',
  unnamed: 'A stage',
  changed: 'This stage has changed since the challenge was made, so you play it without the ghost.',
  toJourney: 'Go on the journey',
  make: 'Make a stage',
  remix: 'Open in the editor',
};
