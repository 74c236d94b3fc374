import type { Mode } from '@snakekit/core';
import { useEffect, useMemo, useState } from 'react';
import { asError } from '../runtime/callbacks';
import { namesModes, withModes } from './model/modeNames';
import type { JsonStage, Stage } from './model/stage';

interface Loaded {
  stages: readonly Stage[];
  isLoading: boolean;
  error: Error | undefined;
}

/** Fetches the built-in modes, but only for stages that name one. */
export function useNamedModes(stages: readonly JsonStage[]): Loaded {
  const [known, setKnown] = useState<Mode[] | Error>();
  const isNeeded = Array.isArray(stages) && stages.some(namesModes);

  useEffect(() => {
    if (!isNeeded) return;
    import('@snakekit/core/modes').then(
      (modes) => setKnown(Object.values(modes)),
      (thrown) => setKnown(asError(thrown)),
    );
  }, [isNeeded]);

  const whole = useMemo(
    () => (isNeeded && Array.isArray(known) ? stages.map((stage) => withModes(stage, known)) : stages),
    [stages, isNeeded, known],
  );
  const error = isNeeded && known instanceof Error ? known : undefined;
  return { stages: whole as readonly Stage[], isLoading: isNeeded && !known, error };
}
