export { crossroads, diamond, garden, labyrinth, levels, pillars, rooms, vault, wormholes } from './builtIn';
export { formatLevel } from './format';
export { parseLevel } from './parse';
export { levelSymbols } from './symbols';
