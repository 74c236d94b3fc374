export { dailyRules } from './daily';
export { type DecodeOptions, decodeReplay, type Replay } from './decode';
export { type EncodeOptions, encodeReplay } from './encode';
export { createRecorder, type Recorder } from './recorder';
export { type Verdict, type VerifyOptions, verifyReplay } from './verify';
