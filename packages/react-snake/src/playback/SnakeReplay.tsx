import type { Mode } from '@snakekit/core';
import { decodeReplay } from '@snakekit/core/replay';
import { type ReactNode, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { checkOptions } from '../runtime/checkOptions';
import { asError } from '../runtime/callbacks';
import { textOf } from '../hooks/text';
import { useLook } from '../hooks/useLook';
import { englishReplay } from '../locales/en';
import type { Strings } from '../locales/locale';
import { merge } from '../runtime/merge';
import { Failure } from './Failure';
import { Playback } from './Playback';
import type { SnakeReplayProps, ViewProps } from './props';
import { createViewer, type Viewer } from './viewer';

function open(replay: string, modes: readonly Mode[] | undefined): Viewer | Error {
  try {
    return createViewer(decodeReplay(replay, { modes }));
  } catch (thrown) {
    return asError(thrown);
  }
}

/** An array of modes written inline is new on every render; only other names mean other modes. */
function useSteadyModes(modes: readonly Mode[] | undefined): readonly Mode[] | undefined {
  const names = Array.isArray(modes) ? modes.map((mode: Mode | undefined) => mode?.name).join() : '';
  const [steady, setSteady] = useState({ names, modes });
  if (steady.names !== names) setSteady({ names, modes });
  return steady.modes;
}

function Opened({ viewer, ...view }: ViewProps & { viewer: Viewer }): ReactNode {
  const error = useStore(viewer.store, (state) => state.error);
  return error ? <Failure {...view} error={error} /> : <Playback {...view} viewer={viewer} />;
}

/** Plays a recorded game, with pause, speed, single steps and a scrubber. */
export function SnakeReplay(given: SnakeReplayProps): ReactNode {
  const props = checkOptions(given);
  const { replay } = given;
  const modes = useSteadyModes(props.modes);
  const viewer = useMemo(() => open(replay, modes), [replay, modes]);
  const opened = props.fault ?? viewer;
  const text = merge(englishReplay as Strings, textOf(props));
  const view = { props, look: useLook(props), text };
  return 'store' in opened ? <Opened {...view} viewer={opened} /> : <Failure {...view} error={opened} />;
}
