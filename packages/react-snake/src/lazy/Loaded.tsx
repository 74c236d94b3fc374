import type { ReactNode, Ref } from 'react';
import { WrapperContext } from '../hooks/wrapper';
import type { SnakeActions } from '../runtime/interface';
import { SnakeGame, type SnakeGameProps } from '../SnakeGame';

const LATE = { cameLate: true };

/** What the lazy entry fetches. */
export default function Loaded({
  props,
  actions,
}: {
  props: SnakeGameProps;
  actions: Ref<SnakeActions>;
}): ReactNode {
  return (
    <WrapperContext.Provider value={LATE}>
      <SnakeGame {...props} ref={actions} />
    </WrapperContext.Provider>
  );
}
