import { type ReactNode, useRef, useState } from 'react';
import { useBeforePaint } from '../hooks/useBeforePaint';
import { attachRenderer, type Look } from '../render/renderer';
import type { Scene } from '../runtime/scene';

/** Draws a scene, and fills an element with the class `sk-board`. */
export function Canvas({ scene, look }: { scene: Scene; look: Look }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [kept] = useState({});
  // A theme written inline is a new object on every render; only a new content is worth a repaint.
  const lookJson = JSON.stringify(look);
  useBeforePaint(
    () => attachRenderer(canvas.current!, scene, JSON.parse(lookJson) as Look, kept),
    [scene, lookJson, kept],
  );
  return <canvas className="sk-canvas" ref={canvas} aria-hidden />;
}
