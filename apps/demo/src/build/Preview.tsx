import { SnakeGame, type SnakeGameProps } from '@snakekit/react-snake';
import { type ReactNode, useState } from 'react';
import { useTranslation } from '../text/useText';
import { TEXTS } from './text';

const LOG_LINES = 4;

const describe = (value: unknown): string =>
  JSON.stringify(value instanceof Error ? value.message : value) ?? '';

/** The live game, with the calls to its callbacks listed below it. */
export function Preview({ props }: { props: SnakeGameProps }): ReactNode {
  const text = useTranslation(TEXTS);
  const [log, setLog] = useState<string[]>([]);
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
          // A link must not be able to name one of the site's own keys.
          storageKey={props.storageKey && `snakekit:build:${props.storageKey}`}
        />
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
