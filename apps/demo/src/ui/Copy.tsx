import { type ReactNode, useEffect, useState } from 'react';
import { useText } from '../text/useText';
import { Icon, LINK } from './Icon';

const TICK = 'M5 13l4 4L19 7';
const SHEETS = 'M9 9h11v11H9zM5 15H4V4h11v1';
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

export function CopyLink({ link, className }: { link: string; className?: string }): ReactNode {
  const label = useText().copyLink;
  return <Copy value={new URL(link, location.href).href} label={label} icon={LINK} className={className} />;
}
