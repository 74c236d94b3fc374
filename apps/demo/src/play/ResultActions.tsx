import type { Theme } from '@snakekit/react-snake';
import type { ReactNode } from 'react';
import { replayLinks } from '../model/replay/links';
import { addressOf } from '../model/route';
import type { Setup } from '../model/setup';
import { useText } from '../text/useText';
import { CopyLink } from '../ui/Copy';
import { GHOST, Icon, PLAY } from '../ui/Icon';
import { Share } from '../ui/share/Share';

interface ResultActionsProps {
  replay: string;
  solo: boolean;
  setup: Setup;
  theme: Theme | undefined;
  pictureTitle: string | undefined;
}

export default function ResultActions({
  replay,
  solo,
  setup,
  theme,
  pictureTitle,
}: ResultActionsProps): ReactNode {
  const text = useText();
  const { watch, race } = replayLinks(replay, setup);
  return (
    <div className="result-actions">
      <a href={watch}>
        <Icon path={PLAY} />
        {text.watch}
      </a>
      {solo && (
        <a href={race}>
          <Icon path={GHOST} />
          {text.race}
        </a>
      )}
      <Share replay={replay} url={addressOf(watch)} theme={theme} title={pictureTitle} className="" />
      <CopyLink link={watch} label={text.copyReplay} className="" />
    </div>
  );
}
