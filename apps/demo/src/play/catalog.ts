// The levels, modes and themes behind the picker's names.
export { levels } from '@snakekit/react-snake/levels';
export { themes } from '@snakekit/react-snake/themes';
export { choicesOf, firstConflict, rulesOfModes } from '../modes/list';
export { ConflictNotice, MixTitle, ModePicker } from '../modes/ModePicker';
export { ModePicture } from '../modes/ModePicture';
