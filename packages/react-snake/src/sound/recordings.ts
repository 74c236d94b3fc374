import { SnakeError } from '@snakekit/core';
import type { Runtime } from '../runtime/interface';

/** The host's audio files. */
export interface Recordings {
  /** Fetches those that are new. */
  load(context: AudioContext): void;
  /** Gives nothing while the file is loading, or if it has failed. */
  play(context: AudioContext, address: string): AudioScheduledSourceNode | undefined;
}

export function createRecordings(runtime: Runtime): Recordings {
  const buffers = new Map<string, AudioBuffer | undefined>();

  async function fetchOne(context: AudioContext, name: string, address: string): Promise<void> {
    buffers.set(address, undefined);
    try {
      const response = await fetch(address);
      buffers.set(address, await context.decodeAudioData(await response.arrayBuffer()));
    } catch (cause) {
      if (context.state === 'closed') return;
      runtime.report(new SnakeError(`sounds.${name} cannot be loaded as audio from ${address}`, { cause }));
    }
  }

  return {
    load(context) {
      for (const [name, sound] of Object.entries(runtime.options.sounds ?? {})) {
        if (typeof sound === 'string' && !buffers.has(sound)) void fetchOne(context, name, sound);
      }
    },
    play(context, address) {
      const buffer = buffers.get(address);
      if (!buffer) return;
      const source = context.createBufferSource();
      source.buffer = buffer;
      source.connect(context.destination);
      source.start();
      return source;
    },
  };
}
