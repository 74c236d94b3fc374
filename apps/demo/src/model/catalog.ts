// The levels, modes and themes behind the names of a setup. Play loads them only when one is chosen.
export { levels } from '@snakekit/react-snake/levels';
export { themes } from '@snakekit/react-snake/themes';
export { choicesOf, firstConflict, rulesOfModes } from './modes/list';
