export type { Cancel, Clock } from './time/clock';
export { FRAME_BUDGET_MS } from './time/clock';
