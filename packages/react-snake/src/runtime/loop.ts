export { createLoop, type Loop, type LoopOptions } from './time/loop';
