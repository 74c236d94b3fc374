import { type ReactNode, useRef } from 'react';
import { type Language, LANGUAGES } from '../text/language';
import { useText } from '../text/useText';
import { Icon } from '../ui/Icon';
import { preferences } from './preferences';

const GLOBE = 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18';

/** It keeps the keys only for someone who works it by keyboard. */
export function LanguageMenu(): ReactNode {
  const text = useText();
  const byKeyboard = useRef(false);

  function choose(menu: HTMLSelectElement): void {
    preferences.update((data) => ({ ...data, language: menu.value as Language }));
    if (!byKeyboard.current) menu.blur();
  }

  return (
    <span className="tool">
      <Icon path={GLOBE} />
      <select
        aria-label={text.languageLabel}
        value={text.language}
        onPointerDown={() => (byKeyboard.current = false)}
        onKeyDown={() => (byKeyboard.current = true)}
        onChange={({ target }) => choose(target)}
      >
        {Object.entries(LANGUAGES).map(([tag, name]) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
    </span>
  );
}
