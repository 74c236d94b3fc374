import { type ReactNode, useMemo, useRef } from 'react';
import { useBeforePaint } from '../hooks/useBeforePaint';
import { createRenderer, type Look, type Renderer } from '../render/renderer';
import type { Scene } from '../runtime/scene';

/** Draws a scene, and fills an element with the class `sk-board`. */
export function Canvas({ scene, look }: { scene: Scene; look: Look }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const renderer = useRef<Renderer>(undefined);
  const latest = useRef(look);
  // A theme written inline is a new object on every render; only a new content is worth a repaint.
  const content = useMemo(() => JSON.stringify(look.theme), [look.theme]);

  useBeforePaint(() => void (latest.current = look));
  useBeforePaint(
    () => renderer.current?.setLook(latest.current),
    [content, look.smooth, look.fog, look.hidesPoints],
  );
  useBeforePaint(() => {
    const report = (error: Error): void => (latest.current.onError ?? console.error)(error);
    renderer.current = createRenderer(canvas.current!, scene, latest.current, report);
    return () => {
      renderer.current?.stop();
      renderer.current = undefined;
    };
  }, [scene]);
  return <canvas className="sk-canvas" ref={canvas} aria-hidden />;
}
