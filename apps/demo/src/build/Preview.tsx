import { type SnakeActions, SnakeGame, type SnakeGameProps } from '@snakekit/react-snake';
import { type ReactNode, type Ref, useEffect, useMemo, useState } from 'react';
import { type Tag, valueOf } from '../code/expression';
import { attempt } from '../model/attempt';
import { useBuildText } from './text';

const LOG_LINES = 4;
/** A link must not be able to name one of the site's own keys. */
const KEY_PREFIX = 'snakekit:build:';
const MOST_KEYS = 20;

const describe = (value: unknown): string =>
  JSON.stringify(value instanceof Error ? value.message : value) ?? '';

/** Each `storageKey` that is tried here leaves its trial games behind, and those must not pile up. */
function forgetOtherKeys(current: string | undefined): void {
  const others = Object.keys(localStorage).filter((key) => key.startsWith(KEY_PREFIX) && key !== current);
  for (const key of others.slice(MOST_KEYS)) localStorage.removeItem(key);
}

interface PreviewProps {
  game: Tag;
  /** Whether `autoFocus` may act. */
  mayFocus: boolean;
  ref: Ref<SnakeActions>;
}

/** The live game, with the calls to its callbacks listed below it. */
export function Preview({ game, mayFocus, ref }: PreviewProps): ReactNode {
  const text = useBuildText();
  const [log, setLog] = useState<string[]>([]);
  const props = useMemo(() => valueOf(game.props) as SnakeGameProps, [game]);
  const storageKey = props.storageKey && KEY_PREFIX + props.storageKey;
  useEffect(() => void attempt(() => forgetOtherKeys(storageKey)), [storageKey]);
  const callbacks = Object.keys(props).filter((name) => /^on[A-Z]/.test(name));
  const loggers = callbacks.map((name) => [
    name,
    (value: unknown) => setLog((lines) => [...lines, `${name}(${describe(value)})`].slice(-LOG_LINES)),
  ]);
  return (
    <>
      <div className="preview">
        <SnakeGame
          {...props}
          {...Object.fromEntries(loggers)}
          ref={ref}
          autoFocus={props.autoFocus && mayFocus}
          storageKey={storageKey}
        >
          {game.children[0] as string}
        </SnakeGame>
      </div>
      {callbacks.length > 0 && (
        <ol className="log" aria-label={text.sections.events}>
          {log.map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </ol>
      )}
    </>
  );
}
