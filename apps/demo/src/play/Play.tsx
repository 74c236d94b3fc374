import type { GameResult, QuitResult } from '@snakekit/react-snake';
import { type ReactNode, Suspense, useState } from 'react';
import { linkTo, type Params } from '../model/route';
import { addDay, addScore, savedDays, savedScores, savedSetup, tableOf } from '../model/saved';
import { DEFAULT_SETUP, rankingOf, writeSetup } from '../model/setup';
import { useStored } from '../model/store';
import { useText } from '../text/useText';
import { CopyLink } from '../ui/Copy';
import { Icon, UNDO } from '../ui/Icon';
import { Notice } from '../ui/Notice';
import { optional } from '../ui/optional';
import { releaseKeys } from '../ui/releaseKeys';
import { ChosenGame } from './ChosenGame';
import { Daily, useToday } from './Daily';
import { Picker } from './Picker';
import './play.css';
import { Scores } from './Scores';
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
  const stores = [useStored(savedSetup), useStored(savedScores), useStored(savedDays)];
  const unsaved = stores.some((store) => store.unsaved);
  const today = useToday();
  const [openedOn] = useState(today);
  const { setup, error, choose } = useSetup(params);

  const { daily, ghost } = params;
  const isChallenge = daily !== undefined || ghost !== undefined;
  const earnsStreak = ghost === undefined && (daily === today || daily === openedOn);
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
      {error && <Notice error={error}>{text.damagedLink}</Notice>}
      <div className="play split">
        <div className="play-game">
          <Suspense fallback={<p className="loading">{text.loading}</p>}>
            <ChosenGame
              key={rankingOf(setup)}
              setup={setup}
              daily={daily}
              ghost={ghost}
              onQuit={keepScore}
              onStatusChange={(status) => setPlayingGame(status === 'playing' ? ranking : undefined)}
              onGameOver={(result) => {
                keepScore(result);
                if (earnsStreak) addDay(daily);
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
          {unsaved && <Notice>{text.unsaved}</Notice>}
        </div>
        {ghost === undefined && <Scores ranking={ranked ? ranking : undefined} setup={setup} />}
      </div>
    </>
  );
}
