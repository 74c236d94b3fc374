import { lazy, type MouseEvent, type ReactNode, Suspense, useState } from 'react';
import { go, linkTo, type Params, rewrite } from '../shell/route';
import { useStored } from '../shell/store';
import { useText } from '../text/useText';
import { attempt } from '../ui/attempt';
import { CopyLink } from '../ui/Copy';
import { Icon, UNDO } from '../ui/Icon';
import { Notice } from '../ui/Notice';
import { Daily, useToday } from './Daily';
import { ChosenGame } from './ChosenGame';
import { Picker } from './Picker';
import './play.css';
import { addDay, addScore, savedDays, savedScores, savedSetup, tableOf } from './saved';
import { Scores } from './Scores';
import { DEFAULT_SETUP, rankingOf, readSetup, type Setup, writeSetup } from './setup';

const DailyModes = lazy(() => import('./DailyModes'));

/** After a choice by mouse or finger, the next arrow key should start the game, and not change the choice. */
function releaseKeys({ detail }: MouseEvent): void {
  if (detail) (document.activeElement as HTMLElement | null)?.blur();
}

export default function Play({ params }: { params: Params }): ReactNode {
  const text = useText();
  const saved = useStored(savedSetup);
  const unsaved = [saved, useStored(savedScores), useStored(savedDays)].some((store) => store.unsaved);
  const today = useToday();
  const [openedOn] = useState(today);
  // What another tab chooses must not replace a game in this one.
  const [own] = useState(() => readSetup(saved.data));

  const { daily, ghost } = params;
  const special = daily !== undefined || ghost !== undefined;
  const [linked, error] = attempt(() =>
    Object.keys(params).length && !special ? readSetup(params) : undefined,
  );
  const [latest, setLatest] = useState(own);
  const setup = linked ?? latest;
  const link = linkTo('play', special ? params : writeSetup(setup));
  const ranked = ghost === undefined && (special || setup.players !== 'two');
  const ranking = ranked ? (special ? `daily=${daily}` : rankingOf(setup)) : undefined;

  function choose(change: Partial<Setup>): void {
    // Only the change is stored, so someone else's link never takes the place of the player's own choices.
    savedSetup.update((data) => writeSetup({ ...readSetup(data), ...change }));
    setLatest(readSetup(savedSetup.read().data));
    rewrite(link);
    go(linkTo('play', writeSetup({ ...setup, ...change })));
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
              onGameOver={({ score, replay, turnBased }) => {
                if (ranking !== undefined && score > 0)
                  addScore(tableOf(ranking, turnBased), { score, at: Date.now(), replay });
                if (ranked && (daily === today || daily === openedOn)) addDay(daily);
              }}
            />
          </Suspense>
        </div>
        <div className="play-side" onClick={releaseKeys}>
          <div className={special ? 'intro' : 'intro play-pitch'}>
            <h1>{ghost !== undefined ? text.racing : special ? text.daily : text.headline}</h1>
            {special ? (
              <p>{ghost !== undefined ? text.racingHint : text.dailyHint}</p>
            ) : (
              <p>
                {text.pitch}{' '}
                <a href={linkTo('build')}>
                  <code>{'<SnakeGame />'}</code>
                </a>
              </p>
            )}
          </div>
          {daily !== undefined && ghost === undefined && (
            <Suspense>
              <DailyModes day={daily} />
            </Suspense>
          )}
          {!special && <Picker setup={setup} onChange={choose} />}
          <Daily />
          <div className="row">
            <CopyLink link={link} />
            {special ? (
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
        {ghost === undefined && <Scores ranking={ranking} solo={special || setup.players === 'solo'} />}
      </div>
    </>
  );
}
