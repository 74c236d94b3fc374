// The one list of the built-in modes: the decoder of replays, the tests and the site all read it.
export { bonus } from './bonus';
export { bricks } from './bricks';
export { cheese } from './cheese';
export { crates } from './crates';
export { gates } from './gates';
export { mirror } from './mirror';
export { peaceful } from './peaceful';
export { poison } from './poison';
export { portals } from './portals';
export { powerUps } from './powerUps';
export { runaway } from './runaway';
export { statues } from './statues';
export { twin } from './twin';
