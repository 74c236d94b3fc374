import type { HTMLAttributes, ReactNode, RefObject } from 'react';
import { useBeforePaint } from '../hooks/useBeforePaint';
import { useIsLive } from '../hooks/useBrowser';
import { adoptSheet } from '../styles/sheet';
import { GAME_CSS } from '../styles/sheets';
import { themeVariables } from '../styles/themeVariables';
import type { Look } from '../render/renderer';
import { areaRatio } from './BoardArea';
import { partAttributes } from './partProps';

interface ShellProps extends HTMLAttributes<HTMLDivElement> {
  root: RefObject<HTMLDivElement | null>;
  look: Look;
  /** The board's size in cells. */
  width: number;
  height: number;
}

/** The themed box around a game or a replay. It brings its own style sheet. */
export function Shell({ root, look, width, height, style, ...attributes }: ShellProps): ReactNode {
  const live = useIsLive();
  useBeforePaint(() => {
    // The sheet comes with the variables, or the board would jump once they follow.
    if (!live) return;
    const element = root.current!;
    // First, or reading a style would style the game twice, and the canvas would repaint for its new colours.
    const dropSheet = adoptSheet(element, GAME_CSS);
    // A page that declares a colour scheme may have a switch for it. CSS alone cannot tell whether it does.
    const parent = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
    const scheme = getComputedStyle(parent ?? element.ownerDocument.body).colorScheme;
    element.toggleAttribute('data-page-scheme', /light|dark/.test(scheme));
    return dropSheet;
  }, [root, live]);
  // A strict CSP refuses a style attribute in server-rendered markup, but not styles set from script.
  const variables = live && {
    ...themeVariables(look.theme),
    // A custom property cannot hold `inherit`. This inherits while the variable is unset.
    ...(look.theme.font === 'inherit' && { fontFamily: 'var(--snake-font)' }),
    '--sk-ratio': width / height,
    '--sk-area-ratio': areaRatio(width, height),
  };
  return (
    <div
      role="group"
      dir="ltr"
      data-motion={look.smooth ? 'smooth' : 'step'}
      {...attributes}
      {...partAttributes('root', { className: attributes.className, style: { ...variables, ...style } })}
      ref={root as RefObject<HTMLDivElement>}
    />
  );
}
