// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- Apps that compile this source need the declaration too.
/// <reference path="./css.d.ts" />
import type { HTMLAttributes, ReactNode, RefObject } from 'react';
import { useBeforePaint } from '../hooks/useBeforePaint';
import { useIsLive } from '../hooks/useBrowser';
import colorsCss from '../styles/colors.css?raw';
import { adoptSheet } from '../styles/sheet';
import stylesCss from '../styles/styles.css?raw';
import type { Look } from '../render/renderer';
import { partAttributes } from './partProps';
import { stageRatio } from './Stage';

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
    // A page that declares a colour scheme may have a switch for it. CSS alone cannot tell whether it does.
    const scheme = getComputedStyle(element.parentElement ?? element.ownerDocument.body).colorScheme;
    element.toggleAttribute('data-page-scheme', /light|dark/.test(scheme));
    return adoptSheet(element, colorsCss + stylesCss);
  }, [root, live]);
  const variables: Record<string, string | number | undefined> = {};
  // A strict CSP refuses a style attribute in server-rendered markup, but not styles set from script.
  if (live) {
    const { colors, font, radius, overScale } = look.theme;
    const themed = {
      ...colors,
      font,
      radius: radius === undefined ? radius : `${radius}px`,
      scale: overScale,
    };
    for (const [name, value] of Object.entries(themed)) variables[`--sk-theme-${name}`] = value;
    variables['--sk-ratio'] = width / height;
    variables['--sk-stage'] = stageRatio(width, height);
  }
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
