import type { InlineConfig, Rolldown } from 'tsdown';
import type { Plugin } from 'vite';

export type ScriptFile = 'snake-game.js' | 'snake-game.lite.js' | 'snake-campaign.js';

export const SCRIPTS: Record<ScriptFile, string>;
export function buildChunk(file: ScriptFile, options?: InlineConfig): Promise<Rolldown.OutputChunk>;
export function buildScript(file: ScriptFile): Promise<string>;
export const elementScripts: Plugin;
