import { type ReactNode, type RefObject, useMemo } from 'react';
import { useView } from '../hooks/context';
import { useBeforePaint } from '../hooks/useBeforePaint';
import { useIsLive } from '../hooks/useBrowser';
import { boardOf } from '../page/attention';
import { SnakeBoard } from '../parts/Board';
import { SnakeDPad } from '../parts/DPad';
import { SnakeOverlay } from '../parts/Overlay';
import { UnderHud } from '../parts/UnderHud';
import { hides } from '../runtime/options';
import { sentences } from '../speech/briefing';
import { useEnclosingCampaign } from './context';
import { showsMap } from './exits';
import { StageMap } from './map/StageMap';
import { spokenIntro, spokenResult } from './narration';
import { GoalMeter } from './screens/GoalMeter';
import { Intro } from './screens/Intro';
import { Pause } from './screens/Pause';
import { Result } from './screens/Result';
import { useAttempts } from './useAttempts';

/** On a phone the goal has a row of its own, as `screens.css` says. Server-rendered markup keeps room for it. */
export function UnderGoal({ meter, children }: { meter?: ReactNode; children: ReactNode }): ReactNode {
  const { options } = useView();
  const keepsRoom = !(useIsLive() && meter) && !hides(options, 'hud');
  return (
    <UnderHud hud={meter}>
      {keepsRoom && (
        <svg display="block" width={1} height="clamp(0px,(480px - 100vw)*999,36px)" aria-hidden />
      )}
      {children}
    </UnderHud>
  );
}

/** The game's parts with a stage's screens, or the map over them. */
export function Layout({ announcer }: { announcer: RefObject<HTMLDivElement | null> }): ReactNode {
  const campaign = useEnclosingCampaign();
  const { props, words, hasMoved, verdict, error } = campaign;
  const { runtime, state, root } = useView();
  const live = useIsLive();
  const isOnMap = live && showsMap(campaign, state);
  const screens = useMemo(() => ({ start: <Intro />, pause: <Pause />, result: <Result /> }), []);
  useAttempts();
  useBeforePaint(() => {
    if (!isOnMap && hasMoved) boardOf(root.current)?.focus({ preventScroll: true });
  }, [isOnMap, hasMoved, root]);

  const showsIntro = live && !isOnMap && state.status === 'ready' && !state.waiting;
  const news = sentences(
    verdict && spokenResult(campaign, verdict, state, runtime.game),
    showsIntro && spokenIntro(campaign, runtime.game),
    error && words.unsaved,
  );

  return (
    <>
      <UnderGoal meter={<GoalMeter />}>
        {/* The board keeps its room under the map, but is not drawn there. */}
        <SnakeBoard drawing={isOnMap ? false : undefined}>
          {!isOnMap && <SnakeOverlay screens={screens}>{props.children}</SnakeOverlay>}
        </SnakeBoard>
        <SnakeDPad show={props.dpad || 'touch'} />
      </UnderGoal>
      {isOnMap && <StageMap />}
      <div className="sk-unseen" data-part="stage-announcer" role="status" ref={announcer}>
        {news.replaceAll('\n', ' ')}
      </div>
    </>
  );
}
