import { FORMAT_1 } from './goldenFormat1';
import { FORMAT_2 } from './goldenFormat2';

/** Replays that must play the same for ever, in every JavaScript engine. */
export const GOLDEN = [FORMAT_1, FORMAT_2].flatMap((entries, index) =>
  entries.map((entry) => ({ ...entry, name: `format ${index + 1}, ${entry.name}` })),
);
