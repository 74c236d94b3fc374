import type { SnakeError } from '@snakekit/react-snake/core';
import { useTranslation } from '../useText';
import { zhHans } from './zhHans';
import { zhHant } from './zhHant';

type Values = NonNullable<SnakeError['values']>;

/** A language's wording of the errors whose messages are in English. */
export interface Reasons {
  byCode: Readonly<Record<string, (values: Values) => string>>;
  /** For an error that has no known code, but names the rule or parameter at fault. */
  byField(field: string): string;
  /** Puts the place in a level's text before a reason. */
  at(line: Values[string], column: Values[string], reason: string): string;
}

/** There are none in English, which is the language of the messages. */
export const useReasons = (): Reasons | undefined =>
  useTranslation({ en: undefined, 'zh-Hans': zhHans, 'zh-Hant': zhHant });

/** The reason in the reader's language, and the English message wherever that says more. */
export function explain(
  error: SnakeError,
  reasons: Reasons | undefined,
): { reason?: string; english?: string } {
  const { code = '', field, values = {}, message } = error;
  const reason = reasons?.byCode[code]?.(values);
  if (!reasons || !reason) return { reason: field && reasons?.byField(field), english: message };
  return { reason: values.line && values.column ? reasons.at(values.line, values.column, reason) : reason };
}
