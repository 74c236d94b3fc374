import { SnakeError } from '../rules/error';
import { CHECKSUM_LENGTH, checksumOf, MAX_CHARACTERS, MAX_MOVES, VERSION } from './format';

// Every JavaScript runtime has it, but only the DOM and Node typings declare it.
declare function atob(base64: string): string;

/** The parts of a replay that can be read without decompressing it. */
interface Envelope {
  version: number;
  turnBased: boolean;
  /** The seats that a bot steered. */
  bots: number[];
  moves: number;
  /** One character per byte. */
  bytes: string;
}

/** Why a replay is refused. Hosts act on these and translate by them, so none may be renamed. */
export type RefusalCode =
  | 'replay-not-text'
  | 'replay-empty'
  | 'replay-foreign-text'
  | 'replay-unrecognized'
  | 'replay-newer'
  | 'replay-damaged'
  | 'replay-too-big'
  | 'replay-unknown-mode'
  | 'replay-bad-rules'
  | 'replay-other-rules'
  | 'replay-turn-based'
  | 'replay-bot'
  | 'replay-after-end'
  | 'replay-too-costly'
  | 'replay-unplayable';

export function reject(code: RefusalCode, reason: string, field?: string): never {
  throw new SnakeError(reason, { code, field });
}

export const rejectDamaged = (): never =>
  reject('replay-damaged', 'The replay is damaged: it was cut short or altered.');

/** Line breaks, spaces and the invisible marks that mail and chat put into a long word. */
const FILLER = /[\s\p{Cf}]/gu;
const FOREIGN = /[^\w-]/u;

function clean(text: unknown): string {
  if (typeof text !== 'string')
    reject('replay-not-text', `A replay must be a string, got ${text === null ? 'null' : typeof text}.`);
  if (text.length > MAX_CHARACTERS)
    reject('replay-too-big', `The replay is too long: the limit is ${MAX_CHARACTERS} characters.`);
  const bare = FOREIGN.test(text) ? text.replace(FILLER, '') : text;
  if (!bare) reject('replay-empty', 'The replay is empty.');
  const foreign = FOREIGN.exec(bare);
  if (foreign) {
    reject(
      'replay-foreign-text',
      `A replay has only letters, digits, - and _, but this text has ${JSON.stringify(foreign[0])}. ` +
        'Pass the replay alone, with no link or quotes around it.',
    );
  }
  return bare;
}

const LAYOUT = /^s\d(?<pace>[rt])(?:B(?<botDigit>[1-9a-f]))?(?<count>[\da-z]+)-(?<body>.+)$/;

export function openEnvelope(input: unknown): Envelope {
  const text = clean(input);
  const version = Number(/^s([1-9]\d{0,3})/.exec(text)?.[1]);
  if (!version)
    reject(
      'replay-unrecognized',
      `This text is not a replay: one starts with "s" and a digit, such as "s2".`,
    );
  if (version > VERSION) {
    reject(
      'replay-newer',
      `The replay is of a newer version, ${version}. This release of Snakekit reads up to version ${VERSION}.`,
    );
  }

  const signed = text.slice(0, -CHECKSUM_LENGTH);
  const { botDigit = '0', pace, count, body } = LAYOUT.exec(signed)?.groups ?? {};
  if (!count || !body || body.length % 4 === 1 || text !== signed + checksumOf(signed))
    return rejectDamaged();
  const moves = parseInt(count, 36);
  if (moves > MAX_MOVES) reject('replay-too-big', `The replay is too long: the limit is ${MAX_MOVES} moves.`);
  return {
    version,
    turnBased: pace === 't',
    bots: [0, 1, 2, 3].filter((seat) => parseInt(botDigit, 16) & (1 << seat)),
    moves,
    bytes: atob(body.replaceAll('-', '+').replaceAll('_', '/')),
  };
}
