import { cellAt, type Game } from '@snakekit/core/board';
import type { ReactNode } from 'react';
import { useView } from '../hooks/context';
import { useIsLive, useTouchScreen } from '../hooks/useBrowser';
import { formatNumber } from '../locales/fill';
import { hides } from '../runtime/options';
import type { RuntimeState } from '../runtime/state';
import { Logo } from './Logo';
import { partAttributes, type PartProps } from './partProps';
import { QuitButton, Screen } from './Screen';
import { TurnBasedSwitch } from './Switch';
import { useBoardPress } from './useBoardPress';

/**
 * Each takes the place of one built-in screen, under the logo, and can use the game's hooks. `null` shows none.
 * Leave out `autoFocus`, as the player may still be pressing keys. Your own start screen has no switch for
 * turn-based play and your own result no prize: offer them with `setTurnBased` and the state's `wonPrize`.
 */
export interface Screens {
  start?: ReactNode;
  pause?: ReactNode;
  result?: ReactNode;
}

export interface SnakeOverlayProps extends PartProps {
  /** Your own start, pause or result screen. */
  screens?: Screens | undefined;
  /** Goes below the buttons of the start, pause and result screens. */
  children?: ReactNode;
}

/** The heights on the board, from 0 at its top, at which a prompt may stand. */
const PROMPT_PLACES = { bottom: 0.9, top: 0.1, middle: 0.5 };

/** The place furthest from every head and item, so that a prompt hides nothing that the player needs to see. */
function clearestPlace({ snakes, items, width, height }: Game): string {
  const cells = [...snakes.map((snake) => cellAt(snake, 0)), ...items.map((item) => item.cell)];
  const clearance = ([, place]: [string, number]): number =>
    Math.min(...cells.map((cell) => Math.abs(cell / width / height - place)));
  return Object.entries(PROMPT_PLACES).sort((a, b) => clearance(b) - clearance(a))[0]![0];
}

function Unsaved(): ReactNode {
  const { state, text } = useView();
  return (
    state.unsaved && (
      <div className="sk-warning" data-part="unsaved">
        {text.unsaved}
      </div>
    )
  );
}

/** A few words over a board that stands still, and stays in view. */
function Prompt(): ReactNode {
  const { runtime, state, text } = useView();
  const { status, hold, countdown } = state;
  const touch = useTouchScreen();
  let words = touch ? text.touchStartHint : text.startHint;
  if (hold) words = hold === 'key' ? text.carryOn : text.getReady;
  if (countdown) words = formatNumber(countdown, text.lang);
  return (
    <div
      key={countdown}
      className="sk-prompt"
      dir="auto"
      data-part={countdown ? 'countdown' : 'prompt'}
      data-place={clearestPlace(runtime.scene.game)}
    >
      <span className="sk-text" data-hold={hold}>
        {words}
      </span>
      {touch && hold && state.people === 1 && !countdown && (
        <span className="sk-label">{text.touchHint}</span>
      )}
      {status === 'ready' && <Unsaved />}
      {status === 'ready' && <TurnBasedSwitch />}
    </div>
  );
}

function screenName({ status }: RuntimeState): keyof Screens {
  if (status === 'ready') return 'start';
  return status === 'paused' ? 'pause' : 'result';
}

function Card({ screens, children }: SnakeOverlayProps): ReactNode {
  const { state, text } = useView();
  const { status, error, waiting, notice } = state;
  const name = screenName(state);
  const own = screens?.[name];
  const press = useBoardPress();

  if (status === 'error') {
    return (
      <div key="error" className="sk-card" dir="auto">
        <div className="sk-error" role="alert" tabIndex={0}>
          <div className="sk-value">{text.error}</div>
          <div className="sk-text">{error?.message}</div>
        </div>
      </div>
    );
  }
  if (waiting) {
    return (
      <div key="waiting" className="sk-card" dir="auto" data-part="waiting">
        <div className="sk-text">{text.loading}</div>
        <QuitButton label={text.cancel} />
      </div>
    );
  }
  if (own === null && !notice && !state.unsaved) return;
  return (
    <div
      key={own === undefined ? 'built-in' : name}
      className="sk-card"
      dir="auto"
      data-part="screen"
      {...press}
    >
      <Logo />
      <Unsaved />
      <div className="sk-warning" data-part="notice">
        {notice ? text[notice] : ''}
      </div>
      {own === undefined ? <Screen /> : own}
      {children}
    </div>
  );
}

/** The start, pause, result and error screens, over the nearest `<SnakeBoard>` or `<SnakeRoot>` around it. */
export function SnakeOverlay({ screens, children, ...props }: SnakeOverlayProps): ReactNode {
  const { state, options } = useView();
  const { status, hold, people, waiting, notice } = state;
  if (!useIsLive() || (status === 'playing' && !hold)) return;
  if (hides(options, 'screens') && status !== 'error') return;
  const atStart = status === 'ready' && !waiting && !notice;
  const prompts = status === 'playing' || (atStart && options.autoStart && people > 0);
  // A slim screen leaves the board in view. A promotion needs its title and the room more.
  const slim =
    atStart && !prompts && !options.logo && !options.prize && (options.autoStart || !!options.attract);

  return (
    <div {...partAttributes('overlay', props)} data-slim={slim ? '' : undefined}>
      {prompts ? <Prompt /> : <Card screens={screens}>{children}</Card>}
    </div>
  );
}
