import { type SnakeActions, SnakeGame, type SnakeGameProps } from '@snakekit/react-snake';
import { createElement, type ReactNode, type Ref, useMemo, useState } from 'react';
import { type Expression, Tag, valueOf } from '../code/expression';
import { useBuildText } from './text';

const LOG_LINES = 4;

const describe = (value: unknown): string =>
  JSON.stringify(value instanceof Error ? value.message : value) ?? '';

const nodeOf = (child: Tag | Expression, key: number): ReactNode =>
  child instanceof Tag ? createElement(child.name as string, { ...child.props, key }) : (child as string);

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
          // A link must not be able to name one of the site's own keys.
          storageKey={props.storageKey && `snakekit:build:${props.storageKey}`}
        >
          {game.children.map(nodeOf)}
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
