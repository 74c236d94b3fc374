// Only `client.ts` is marked 'use client', so that a server can use the rest.
export { SnakeCampaign, useStage } from './client';
export type { StageState } from './context';
export { journey } from './journey';
export { goalMode } from './model/goal';
export { checkStages, judgeReplay } from './model/jsonStages';
export type { Outcome } from './model/outcome';
export type { Goal, JsonStage, Stage, Stars, World } from './model/stage';
export type { SnakeCampaignProps, StageResult } from './props';
export type { CampaignStrings } from './strings';
