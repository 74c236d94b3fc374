// A play function is written for the story as it opens. Once a visitor joins in, it has nothing left to check.
import type { StoryContext } from '@storybook/react-vite';
import { isEqual } from 'es-toolkit';
import { RESET_STORY_ARGS, UPDATE_GLOBALS, UPDATE_STORY_ARGS } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';
import { toolbarProps } from './toolbar';

/** Under Vitest nobody visits, and so no failure is ever excused. */
const IS_TEST = import.meta.env.MODE === 'test';

let hasJoined = false;

export const visitorHasJoined = (): boolean => hasJoined;

const isChanged = <Args>(story: StoryContext<Args>): boolean =>
  !isEqual(story.args, story.initialArgs) || Object.keys(toolbarProps(story)).length > 0;

/** Calls `join` on a control, the toolbar, real input, or a loss of focus, which pauses a game. */
function watchVisitor(join: () => void): () => void {
  const channel = addons.getChannel();
  const changes = [UPDATE_STORY_ARGS, RESET_STORY_ARGS, UPDATE_GLOBALS];
  const watching = new AbortController();
  for (const type of changes) channel.on(type, join);
  for (const type of ['pointerdown', 'keydown', 'wheel', 'blur', 'visibilitychange'])
    addEventListener(type, (event) => event.isTrusted && join(), { signal: watching.signal });
  return () => {
    watching.abort();
    for (const type of changes) channel.off(type, join);
  };
}

/** Makes a play function that leaves the story to a visitor who has changed it, or who joins in. */
export function untilVisited<Args>(play: (story: StoryContext<Args>) => unknown) {
  return async function playUntilVisited(story: StoryContext<Args>): Promise<void> {
    if (IS_TEST) return void (await play(story));
    if (isChanged(story) || document.hidden) return;
    hasJoined = false;
    const stopWatching = watchVisitor(() => (hasJoined = true));
    try {
      await play(story);
    } catch (error) {
      if (!hasJoined) throw error;
    } finally {
      stopWatching();
    }
  };
}
