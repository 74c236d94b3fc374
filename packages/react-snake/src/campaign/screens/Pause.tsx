import { textIn } from '@snakekit/core';
import type { ReactNode } from 'react';
import { useSnakeActions } from '../../hooks/context';
import { useEnclosingCampaign } from '../context';
import { MainButton, MapButton, RetryButton } from './buttons';
import { Aim } from './Intro';

export function Pause(): ReactNode {
  const { start } = useSnakeActions();
  const { words, stage } = useEnclosingCampaign();
  return (
    <>
      <div className="sk-heading">
        <div className="sk-place" dir="auto">
          {textIn(stage.title, words.lang)}
        </div>
        <div className="sk-title" data-part="title">
          {words.paused}
        </div>
      </div>
      <Aim />
      <div className="sk-actions sk-choices">
        <MainButton part="start" label={words.resume} onClick={start} />
        <RetryButton />
        <MapButton />
      </div>
    </>
  );
}
