import type { Mode } from '@snakekit/core';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { checkOptions } from '../runtime/checkOptions';
import { asError } from '../runtime/callbacks';
import { textOf } from '../hooks/text';
import { useLook } from '../hooks/useLook';
import { englishReplay } from '../locales/en';
import { merge } from '../runtime/merge';
import { Failure } from './Failure';
import { Playback } from './Playback';
import type { SnakeReplayProps, ViewProps } from './props';
import { createReplaySource, type ReplaySource } from './replaySource';
import { createViewer, type Viewer } from './viewer';

function open(source: ReplaySource): Viewer | Error {
  try {
    return createViewer(source.read(), source.isWaiting());
  } catch (thrown) {
    return asError(thrown);
  }
}

/** Opens a replay at once, and again when the modes that it was waiting for have come. */
function useViewer(replay: string, modes: readonly Mode[] | undefined): Viewer | Error {
  const first = useMemo(() => {
    const source = createReplaySource(replay, modes);
    return { source, waits: source.isWaiting(), viewer: open(source) };
  }, [replay, modes]);
  const [second, setSecond] = useState<{ source: ReplaySource; viewer: Viewer | Error }>();
  useEffect(() => {
    const { source, waits } = first;
    if (!waits || second?.source === source) return;
    let isCurrent = true;
    void source.load().then(() => isCurrent && setSecond({ source, viewer: open(source) }));
    return () => void (isCurrent = false);
  }, [first, second]);
  return second?.source === first.source ? second.viewer : first.viewer;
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
  const viewer = useViewer(replay, modes);
  const opened = props.fault ?? viewer;
  const text = merge(englishReplay as ViewProps['text'], textOf(props));
  const view = { props, look: useLook(props), text };
  return 'store' in opened ? <Opened {...view} viewer={opened} /> : <Failure {...view} error={opened} />;
}
