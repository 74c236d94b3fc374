'use client';

export { type StageState, useStage } from './context';
export { journey } from './journey';
export { checkStages } from './model/checkStages';
export { goalMode } from './model/goal';
export { judgeReplay, type Outcome } from './model/outcome';
export type { Goal, Stage, Stars, World } from './model/stage';
export type { SnakeCampaignProps, StageResult } from './props';
export { SnakeCampaign } from './SnakeCampaign';
export type { CampaignStrings } from './strings';
