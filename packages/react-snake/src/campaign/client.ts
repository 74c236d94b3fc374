'use client';

export { useStage } from './context';
export { SnakeCampaign } from './SnakeCampaign';
