import { textIn } from '@snakekit/core';
import { type ReactNode, type RefObject, useMemo } from 'react';
import { useView } from '../hooks/context';
import { useBeforePaint } from '../hooks/useBeforePaint';
import { useIsLive } from '../hooks/useBrowser';
import { boardOf } from '../page/attention';
import { SnakeBoard } from '../parts/Board';
import { SnakeDPad } from '../parts/DPad';
import { SnakeHud } from '../parts/Hud';
import { SnakeOverlay } from '../parts/Overlay';
import { fact } from '../speech/narration';
import { useEnclosingCampaign } from './context';
import { StageMap } from './map/StageMap';
import { GoalMeter } from './screens/GoalMeter';
import { Intro } from './screens/Intro';
import { Pause } from './screens/Pause';
import { Result, resultSentences } from './screens/Result';
import { useAttempts } from './useAttempts';
import type { Campaign } from './useCampaign';
import { useMenu } from './useMenu';
import { goalText, stageName } from './wording';

function introSentences({ words, stage, index }: Campaign): string[] {
  const { title, intro = '', goal } = stage;
  return [
    fact(words, stageName(words, index), textIn(title, words.lang)),
    textIn(intro, words.lang),
    fact(words, words.goal, goalText(words, goal)),
  ];
}

/** The game's parts with a stage's screens, or the map over them. */
export function Layout({ announcer }: { announcer: RefObject<HTMLDivElement | null> }): ReactNode {
  const campaign = useEnclosingCampaign();
  const { props, wantsMap, hasMoved, verdict } = campaign;
  const { runtime, state, root } = useView();
  const isReady = useIsLive() && state.status === 'ready' && !state.waiting;
  const showsMap = wantsMap && isReady;
  const screens = useMemo(() => ({ start: <Intro />, pause: <Pause />, result: <Result /> }), []);
  useAttempts();
  useMenu(showsMap);
  useBeforePaint(() => {
    if (!showsMap && hasMoved) boardOf(root.current)?.focus({ preventScroll: true });
  }, [showsMap, hasMoved, root]);

  let news: string[] = [];
  if (verdict) news = resultSentences(campaign, verdict, runtime.game);
  else if (isReady && !showsMap) news = introSentences(campaign);

  return (
    <>
      <SnakeHud>
        <GoalMeter />
      </SnakeHud>
      {/* The board keeps its room under the map, but is not drawn there. */}
      <SnakeBoard drawing={showsMap ? false : undefined}>
        {!showsMap && <SnakeOverlay screens={screens}>{props.children}</SnakeOverlay>}
      </SnakeBoard>
      <SnakeDPad show={props.dpad || 'touch'} />
      {showsMap && <StageMap />}
      <div className="sk-unseen" data-part="stage-announcer" role="status" ref={announcer}>
        {news.join(' ')}
      </div>
    </>
  );
}
