import { type ReactNode, useEffect, useState } from 'react';
import { addressOf } from '../model/route';
import { useText } from '../text/useText';
import { Icon, LINK, SHEETS } from './Icon';

const TICK = 'M5 13l4 4L19 7';
const CONFIRM_MS = 2000;

interface CopyProps {
  value: string;
  label: string;
  icon?: string;
  className?: string;
}

export function Copy({ value, label, icon = SHEETS, className = 'button' }: CopyProps): ReactNode {
  const text = useText();
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(setCopied, CONFIRM_MS, false);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      setCopied(true);
    } catch {
      prompt(text.copyByHand, value);
    }
  }

  return (
    <button className={className} onClick={copy}>
      <Icon path={copied ? TICK : icon} />
      <span aria-live="polite">{copied ? text.copied : label}</span>
    </button>
  );
}

interface CopyLinkProps {
  link: string;
  /** Says what it links to, on a page that offers more than one link. */
  label?: string;
  className?: string;
}

export function CopyLink({ link, label, className }: CopyLinkProps): ReactNode {
  const text = useText();
  return <Copy value={addressOf(link)} label={label ?? text.copyLink} icon={LINK} className={className} />;
}
