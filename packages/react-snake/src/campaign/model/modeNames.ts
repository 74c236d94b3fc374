// A stage that is plain JSON names its modes: `'portals'`, or `{ name: 'crates', options }`.
import type { Mode } from '@snakekit/core';
import { isObject } from '@snakekit/core/checks';
import type { JsonStage, Stage } from './stage';

const isName = (mode: unknown): boolean =>
  typeof mode === 'string' ||
  (isObject(mode) && Object.keys(mode).every((key) => key === 'name' || key === 'options'));

/** It may be asked of a stage that has not been checked. */
export const namesModes = (stage: JsonStage | undefined): boolean =>
  Array.isArray(stage?.rules?.modes) && stage.rules.modes.some(isName);

/** Puts the `known` modes in place of their names. An unknown name stays, for the check of the stage to refuse. */
export function withModes(stage: JsonStage, known: readonly Mode[]): Stage {
  if (!namesModes(stage)) return stage as Stage;
  const modes = stage.rules!.modes!.map((mode) => {
    const given = typeof mode === 'string' ? { name: mode } : mode;
    const found = isName(mode) && known.find(({ name }) => name === given.name);
    return found ? { ...found, ...given } : mode;
  });
  return { ...stage, rules: { ...stage.rules, modes } } as Stage;
}

export function withModeNames(stage: Stage): Stage {
  const modes = stage.rules?.modes?.map(({ name, options }) => ({ name, options }));
  return modes ? { ...stage, rules: { ...stage.rules, modes } } : stage;
}
