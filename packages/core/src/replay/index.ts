export { dailyRules } from './daily';
export { type DecodeOptions, decodeReplay } from './decode';
export type { Replay } from './decoder';
export { type EncodeOptions, encodeReplay } from './encode';
export type { RefusalCode } from './envelope';
export { rulesIdOf } from './rulesId';
export { createRecorder, type Recorder } from './recorder';
export { type Verdict, type VerifyOptions, verifyReplay } from './verify';
