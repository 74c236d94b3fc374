import type { Rules, SnakeActions, SnakeGameProps } from '@snakekit/react-snake';
import { type Wrapper, WrapperContext } from '../../react-snake/src/hooks/wrapper';
import { SnakeGame } from '../../react-snake/src/SnakeGame';
import { type Props, SnakeElement } from './element';
import { GAME } from './gameTag';
import type { Catalog } from './names';

/** A level, modes and a list of bots become part of the rules. */
function withRules(values: Props): SnakeGameProps {
  const { level, modes, ...props } = values as SnakeGameProps & { level?: Rules; modes?: Rules['modes'] };
  const seats = Array.isArray(props.bot) && props.bot.length > 1 && { players: props.bot.length };
  if (!level && !modes && !seats) return props;
  return { ...props, rules: { ...level, ...seats, ...props.rules, ...(modes && { modes }) } };
}

export function defineGame(catalog: Catalog): void {
  class GameElement extends SnakeElement {
    /** Holds the game while the element is off the page, and its components are unmounted. */
    #kept: unknown;
    readonly #wrapper: Wrapper = { keep: <Kept,>(create: () => Kept) => (this.#kept ??= create()) as Kept };

    protected view({ contest, ...props }: Props): unknown {
      if (typeof contest === 'function') {
        // A contest stores its own games, and no other game may go on after it.
        this.#kept = undefined;
        return contest(props);
      }
      return (
        <WrapperContext.Provider value={this.#wrapper}>
          <SnakeGame {...withRules(props)} />
        </WrapperContext.Provider>
      );
    }

    snapshot(): ReturnType<SnakeActions['snapshot']> {
      const { actions, error } = this.current();
      if (actions) return actions.snapshot();
      throw error ?? new Error('<snake-game> has no game until it is on the page.');
    }

    save(): ReturnType<SnakeActions['save']> {
      const { actions, values } = this.current();
      return actions ? actions.save() : (values as SnakeGameProps).resume;
    }
  }
  GameElement.define(GAME, catalog);
}
