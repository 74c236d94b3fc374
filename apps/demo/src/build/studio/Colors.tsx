import { type ReactNode, useEffect, useId, useState } from 'react';
import { attempt } from '../../model/attempt';
import { hexColor } from '../kinds';
import { ProblemNote } from '../ProblemNote';
import { useBuildText } from '../text';
import './colors.css';
import { COLORS, LOGO } from './fields';
import { type Palette, PALETTES, palettesOf, paletteValues } from './palette';
import type { Desk } from './Picker';

/** What a colour's own picker opens on while it is not set. */
const UNSET = '#808080';

function usePalettesOf(url: string | undefined): Palette[] {
  const [found, setFound] = useState<{ url: string; palettes: Palette[] }>();
  useEffect(() => {
    if (url) void palettesOf(url).then((palettes) => setFound({ url, palettes }));
  }, [url]);
  return found && found.url === url ? found.palettes : [];
}

export function Colors({ desk: { settings, studio, problems } }: { desk: Desk }): ReactNode {
  const { studio: text, unset } = useBuildText();
  const id = useId();
  const { values } = settings;
  const ofLogo = usePalettesOf(studio.shelf.get(values[LOGO]!)?.url);
  const pathOf = (name: string): string => `brand.colors.${name}`;

  return (
    <>
      <div className="palettes">
        {[...ofLogo, ...PALETTES].map((palette, index) => {
          const label = (index < ofLogo.length ? text.fromLogo : text.palette)(index + 1);
          return (
            <button
              key={index}
              className="palette"
              aria-label={label}
              title={label}
              aria-pressed={COLORS.every((name, part) => values[pathOf(name)] === palette[part])}
              onClick={() => settings.change((before) => ({ ...before, ...paletteValues(palette) }))}
            >
              <svg viewBox="0 0 48 40" aria-hidden>
                <rect width="48" height="40" fill={palette[0]} />
                <path
                  d="M10 29h8V13h9"
                  fill="none"
                  stroke={palette[1]}
                  strokeWidth="7"
                  strokeLinecap="round"
                  strokeLinejoin="round"
                />
                <circle cx="37" cy="26" r="4" fill={palette[2]} />
              </svg>
            </button>
          );
        })}
      </div>
      <div className="colors">
        {COLORS.map((name) => {
          const path = pathOf(name);
          const [hex] = attempt(() => hexColor.read(values[path] ?? '') as string);
          const edit = (event: { target: HTMLInputElement }): void => settings.set(path, event.target.value);
          return (
            <div key={name} className="color" data-set={!!hex}>
              <label htmlFor={id + name}>{text.color[name]}</label>
              <input id={id + name} type="color" value={hex ?? UNSET} onChange={edit} />
              <input
                className="field"
                aria-label={text.hex(text.color[name])}
                aria-invalid={!!problems[path]}
                aria-describedby={problems[path] && id + path}
                placeholder={unset}
                spellCheck={false}
                autoCapitalize="off"
                value={values[path] ?? ''}
                onChange={edit}
              />
            </div>
          );
        })}
        {COLORS.map(pathOf).map((path) => (
          <ProblemNote key={path} id={id + path} problem={problems[path]} />
        ))}
      </div>
    </>
  );
}
