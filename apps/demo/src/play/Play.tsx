import type { GameResult, QuitResult } from '@snakekit/react-snake';
import { type ReactNode, Suspense, useState } from 'react';
import { linkTo, type Params } from '../model/route';
import { addScore, tableOf } from '../model/scores';
import { DEFAULT_SETUP, rankingOf, writeSetup } from '../model/setup';
import { useText } from '../text/useText';
import { CopyLink } from '../ui/Copy';
import { DamagedLink } from '../ui/DamagedLink';
import { Icon, UNDO } from '../ui/Icon';
import { optional } from '../ui/optional';
import { releaseKeys } from '../ui/releaseKeys';
import { ChosenGame } from './ChosenGame';
import { Daily } from './Daily';
import { Picker } from './Picker';
import './play.css';
import { Scores } from './Scores';
import { addDay } from './streak';
import { useDaily } from './useDaily';
import { useSetup } from './useSetup';

const DailyModes = optional(() => import('./DailyModes'));

function Intro({
  daily,
  ghost,
  earnsStreak,
}: {
  daily?: string;
  ghost?: string;
  earnsStreak: boolean;
}): ReactNode {
  const text = useText();
  if (ghost === undefined && daily === undefined) {
    return (
      <div className="intro play-pitch">
        <h1>{text.headline}</h1>
        <p>
          {text.pitch}{' '}
          <a href={linkTo('build')}>
            <code>{'<SnakeGame />'}</code>
          </a>
        </p>
      </div>
    );
  }
  const dailyHint = earnsStreak ? text.dailyHint : text.otherDayHint;
  return (
    <div className="intro">
      <h1>{ghost === undefined ? text.daily : text.racing}</h1>
      <p>{ghost === undefined ? dailyHint : text.racingHint}</p>
    </div>
  );
}

export default function Play({ params }: { params: Params }): ReactNode {
  const text = useText();
  const { setup, error, choose } = useSetup(params);

  const { daily, ghost } = params;
  const isChallenge = daily !== undefined || ghost !== undefined;
  const { earnsStreak, follow } = useDaily(ghost === undefined ? daily : undefined);
  const ranked = ghost === undefined && setup.players !== 'two';
  const ranking = isChallenge ? `daily=${daily}` : rankingOf(setup);
  /** Names the game that is running, since one that a choice replaces reports no end. */
  const [playingGame, setPlayingGame] = useState<string>();
  if (playingGame !== undefined && playingGame !== ranking) setPlayingGame(undefined);
  const playing = playingGame === ranking;

  function keepScore(result?: GameResult | QuitResult): void {
    if (!ranked || !result?.score) return;
    const { score, replay, turnBased } = result;
    addScore(tableOf(ranking, turnBased), { score, at: Date.now(), replay });
  }

  return (
    <>
      {error && <DamagedLink error={error} />}
      <div className="play split">
        <div className="play-game">
          <Suspense fallback={<p className="loading">{text.loading}</p>}>
            <ChosenGame
              key={rankingOf(setup)}
              setup={setup}
              daily={daily}
              ghost={ghost}
              onQuit={keepScore}
              onStatusChange={(status) => {
                setPlayingGame(status === 'playing' ? ranking : undefined);
                follow(status);
              }}
              onGameOver={(result) => {
                keepScore(result);
                if (earnsStreak) addDay(daily!);
              }}
            />
          </Suspense>
        </div>
        <div className="play-side" onClick={releaseKeys}>
          <Intro daily={daily} ghost={ghost} earnsStreak={earnsStreak} />
          {!isChallenge && (
            <a className="journey-offer" href={linkTo('journey')}>
              <b>{text.pages.journey}</b> <small>{text.journeyOffer}</small>
            </a>
          )}
          {daily !== undefined && ghost === undefined && <DailyModes day={daily} live={!playing} />}
          {!isChallenge && <Picker setup={setup} playing={playing} onChange={choose} />}
          <Daily />
          <div className="row">
            <CopyLink
              link={linkTo('play', isChallenge ? params : writeSetup(setup))}
              label={isChallenge ? text.copyChallenge : text.copySettings}
            />
            {isChallenge ? (
              <a className="button" href={linkTo('play')}>
                <Icon path={UNDO} />
                {text.freePlay}
              </a>
            ) : (
              <button className="button" onClick={() => choose(DEFAULT_SETUP)}>
                <Icon path={UNDO} />
                {text.reset}
              </button>
            )}
            <button className="button primary narrow-only" onClick={() => scrollTo(0, 0)}>
              {text.toBoard}
            </button>
          </div>
        </div>
        {ghost === undefined && <Scores ranking={ranked ? ranking : undefined} setup={setup} />}
      </div>
    </>
  );
}
