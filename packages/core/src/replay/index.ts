export { type EncodeOptions, encodeReplay } from './encode';
export { createRecorder, type Recorder } from './recorder';
