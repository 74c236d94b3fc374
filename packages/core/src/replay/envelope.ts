import { SnakeError } from '../rules/error';
import { CHECKSUM_LENGTH, checksumOf, MAX_CHARACTERS, MAX_MOVES, VERSION } from './format';

// Every JavaScript runtime has it, but only the DOM and Node typings declare it.
declare function atob(base64: string): string;

/** The parts of a replay that can be read without decompressing it. */
interface Envelope {
  turnBased: boolean;
  moves: number;
  /** One character per byte. */
  bytes: string;
}

export function reject(reason: string): never {
  throw new SnakeError(reason);
}

export const rejectDamaged = (): never => reject('The replay is damaged: it was cut short or altered.');

/** Line breaks, spaces and the invisible marks that mail and chat put into a long word. */
const FILLER = /[\s\p{Cf}]/gu;
const FOREIGN = /[^\w-]/u;

function clean(text: unknown): string {
  if (typeof text !== 'string')
    reject(`A replay must be a string, got ${text === null ? 'null' : typeof text}.`);
  if (text.length > MAX_CHARACTERS)
    reject(`The replay is too long: the limit is ${MAX_CHARACTERS} characters.`);
  const bare = FOREIGN.test(text) ? text.replace(FILLER, '') : text;
  if (!bare) reject('The replay is empty.');
  const foreign = FOREIGN.exec(bare);
  if (foreign) {
    reject(
      `A replay has only letters, digits, - and _, but this text has ${JSON.stringify(foreign[0])}. ` +
        'Pass the replay alone, with no link or quotes around it.',
    );
  }
  return bare;
}

export function openEnvelope(input: unknown): Envelope {
  const text = clean(input);
  const version = /^s([1-9]\d{0,3})/.exec(text)?.[1];
  if (!version) reject(`This text is not a replay: one starts with "s${VERSION}".`);
  if (+version > VERSION) {
    reject(
      `The replay is of a newer version, ${version}. This release of Snakekit reads version ${VERSION}.`,
    );
  }

  const signed = text.slice(0, -CHECKSUM_LENGTH);
  const [, pace, count, body] = /^s\d([rt])([\da-z]+)-(.+)$/.exec(signed) ?? [];
  if (!count || !body || body.length % 4 === 1 || text !== signed + checksumOf(signed))
    return rejectDamaged();
  const moves = parseInt(count, 36);
  if (moves > MAX_MOVES) reject(`The replay is too long: the limit is ${MAX_MOVES} moves.`);
  return { turnBased: pace === 't', moves, bytes: atob(body.replaceAll('-', '+').replaceAll('_', '/')) };
}
