export { createAutopilot } from './autopilot';
export { createOpponent, type Strength } from './opponents/opponent';
