// Stands in for fields that the runtime does not publish yet.
import type { Text } from '@snakekit/core';
import type { Prize } from '../runtime/options';
import type * as Published from '../runtime/state';

interface Pending {
  unsaved?: boolean;
  wonPrize?: Prize;
  quitResult?: Published.QuitResult;
  question?: Text;
  ghost?: { score?: number; seconds?: number; turnBased: boolean };
}

export type RuntimeState = Published.RuntimeState & Omit<Pending, keyof Published.RuntimeState>;
export type GameResult = Published.GameResult & { ghostTurnBased?: boolean };
