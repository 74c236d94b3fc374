import type { Mode, Rules } from '@snakekit/core';
import { refuse } from '@snakekit/core/checks';
import { forwardRef, type ReactNode, useMemo, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { textOf } from '../hooks/text';
import { useBeforePaint } from '../hooks/useBeforePaint';
import { useLook } from '../hooks/useLook';
import { SnakeBoard } from '../parts/Board';
import { SnakeDPad } from '../parts/DPad';
import { type Screens, SnakeOverlay } from '../parts/Overlay';
import { Root } from '../parts/Root';
import { UnderHud } from '../parts/UnderHud';
import { checkOptions } from '../runtime/checkOptions';
import type { SnakeActions } from '../runtime/interface';
import { merge } from '../runtime/merge';
import type { SnakeGameProps } from '../SnakeGame';
import { adoptSheet } from '../styles/sheet';
import css from './contest.css?raw';
import { createEntrant } from './entrant';
import { Follower } from './Follower';
import { Leaderboard } from './Leaderboard';
import { obstacleOf } from './notes';
import { type Standing, withModes } from './protocol';
import { codeOf } from './request';
import { Result, Start, Trouble } from './Screens';
import { wordsOf } from './strings';

/** The server decides the game and the prize, and a person starts and plays it. */
const NOT_THE_HOSTS = {
  rules: undefined,
  nextRules: undefined,
  prize: undefined,
  ghost: undefined,
  bot: undefined,
  resume: undefined,
  loop: undefined,
  autoStart: undefined,
};

export interface SnakeContestProps extends Omit<SnakeGameProps, keyof typeof NOT_THE_HOSTS> {
  /** Where the contest's handler is mounted, such as `/api`. */
  url: string;
  /** Your own modes that the contest's rules name. */
  modes?: readonly Mode[] | undefined;
  /**
   * Where `localStorage` keeps a paused game, and under `…:entry` the player's id, name and unsent scores.
   * @default `snake-contest:${url}`
   */
  storageKey?: string | undefined;
}

/** The start card gives these reasons, and no developer need hear of them. */
const EXPECTED = /^(not-open|closed|no-games-left|signed-out|new-rules)$/;

function rulesOf(
  url: unknown,
  standing?: Standing,
  modes?: readonly Mode[],
): { rules?: Rules; fault?: Error } {
  try {
    if (typeof url !== 'string' || !url) refuse('url', 'the address of a contest, such as "/api"', url);
    return standing ? { rules: withModes(standing.rules, modes) } : {};
  } catch (thrown) {
    return { fault: thrown as Error };
  }
}

const Contest = /* @__PURE__ */ forwardRef<SnakeActions, SnakeContestProps & { storageKey: string }>(
  function Contest({ url, modes, className, style, ...props }, ref) {
    const box = useRef<HTMLDivElement>(null);
    const [entrant] = useState(() => createEntrant(url, props.storageKey));
    const [turnBased, setTurnBased] = useState(false);
    const standing = useStore(entrant.state, (state) => state.standing);
    const setup = useMemo(() => rulesOf(url, standing, modes), [url, standing, modes]);
    const options = checkOptions(props);
    const words = wordsOf(textOf(options));
    const look = useLook(options);
    const { preset, strings, screens, dpad, children, onError = console.error } = props;

    useBeforePaint(() => adoptSheet(box.current!, css), []);

    return (
      <div className={className} style={style} data-snake-contest="" ref={box}>
        <Root
          {...props}
          {...NOT_THE_HOSTS}
          {...setup}
          preset={preset && { ...preset, ...NOT_THE_HOSTS }}
          strings={standing && obstacleOf(words, standing) ? { ...strings, noRules: '' } : strings}
          nextRules={async () => ({ seed: await entrant.askForGame() })}
          onError={(error) => EXPECTED.test(codeOf(error)) || onError(error)}
          ref={ref}
        >
          <UnderHud>
            <SnakeBoard>
              <SnakeOverlay
                screens={merge<Screens>(
                  { start: <Start entrant={entrant} />, result: <Result entrant={entrant} /> },
                  screens,
                )}
              >
                <Trouble entrant={entrant} />
                {children}
              </SnakeOverlay>
            </SnakeBoard>
            <SnakeDPad show={dpad} />
          </UnderHud>
          {!setup.fault && <Follower entrant={entrant} onTurnBased={setTurnBased} />}
        </Root>
        {standing && (
          <Leaderboard
            table={standing[turnBased ? 'turnBased' : 'timed']}
            title={turnBased ? words.turnBasedLeaderboard : words.leaderboard}
            words={words}
            look={look}
          />
        )}
      </div>
    );
  },
);

/** A game whose scores go to a contest's server, with the form, the prize and the leaderboard. */
export const SnakeContest = /* @__PURE__ */ forwardRef<SnakeActions, SnakeContestProps>(
  function SnakeContest(props, ref): ReactNode {
    const storageKey = props.storageKey || `snake-contest:${props.url}`;
    // Nothing of one contest or player may pass to the next.
    return <Contest key={`${props.url} ${storageKey}`} {...props} storageKey={storageKey} ref={ref} />;
  },
);
