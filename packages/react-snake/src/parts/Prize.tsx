import { type ReactNode, useRef, useState } from 'react';
import { useView } from '../hooks/context';
import { listen } from '../page/events';
import { isWebAddress } from '../runtime/checkOptions';
import type { Prize as PrizeOption } from '../runtime/options';

/**
 * A frame from another origin may not use `navigator.clipboard`, so the old command goes first.
 * If both fail, the text is left selected for the player to copy.
 */
async function copyTextOf(element: HTMLElement): Promise<void> {
  const page = element.ownerDocument;
  page.getSelection()!.selectAllChildren(element);
  // Not every browser can select inside a shadow root, so the text is handed over too.
  const stop = listen(page, {
    copy(event) {
      event.clipboardData?.setData('text/plain', element.textContent);
      event.preventDefault();
    },
  });
  const isCopied = page.execCommand?.('copy');
  stop();
  if (!isCopied) await navigator.clipboard.writeText(element.textContent);
}

function Code({ code }: { code: string }): ReactNode {
  const { text } = useView();
  const shown = useRef<HTMLDivElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = () =>
    copyTextOf(shown.current!).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  return (
    <div className="sk-coupon">
      <div className="sk-code" data-part="code" dir="ltr" translate="no" ref={shown}>
        {code}
      </div>
      <button type="button" className="sk-plain" data-part="copy" aria-live="polite" onClick={copy}>
        {copied ? text.copied : text.copy}
      </button>
    </div>
  );
}

/** A prize with its code and link once it is `won`, and until then the offer alone. */
export function Prize({ prize, won }: { prize: PrizeOption; won?: boolean }): ReactNode {
  const { text } = useView();
  const { code, link } = prize;
  return (
    <div className="sk-ticket" data-part={won ? 'prize' : 'offer'}>
      <div className="sk-label">{won ? text.yourPrize : text.prize}</div>
      <div className="sk-offer" dir="auto">
        {prize.text}
      </div>
      {won && code && <Code key={code} code={code} />}
      {/* A prize may come from storage or a server. A new tab keeps the code in view, and gets out of a frame. */}
      {won && link && isWebAddress(link.href) && (
        <a className="sk-start" data-part="link" href={link.href} target="_blank" rel="noopener">
          {link.text}
        </a>
      )}
    </div>
  );
}
