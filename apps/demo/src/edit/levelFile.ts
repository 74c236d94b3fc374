// A level as text: lines such as "Goal: eat 10", then the board as `parseLevel` reads it.
import { SnakeError } from '@snakekit/react-snake/core';
import { parseLevel } from '@snakekit/react-snake/levels';
import { boardOf, hasHiddenCells, type Level, newLevel } from '../model/level/level';
import { isRows, isSide, MAX_SIDE, MIN_SIDE, rowsOf } from '../model/level/rows';
import { CHOICES } from '../model/modes/list';
import { optionsOf, unknownName } from '../model/setup';
import { goalOf, partsOf, type Terms } from '../model/stage/terms';

/** In characters or bytes. It is far more than the largest level that the editor holds. */
export const MAX_TEXT = 100_000;

const SETTING = /^\s*(\p{L}+)\s*[:：=]\s*(.*?)\s*$/u;
const FENCE = /^\s*(```|~~~)/;

const wordsOf = (value: string): string[] =>
  value
    .normalize('NFKC')
    .toLowerCase()
    .split(/[\s,;、]+/)
    .filter(Boolean);

const nameAmong = <Name extends string>(group: string, names: readonly Name[], word: string): Name =>
  names.find((name) => name.toLowerCase() === word) ?? unknownName(group, names, word);

const READERS: Record<string, (value: string) => Partial<Level>> = {
  name: (name) => ({ name }),
  goal(value) {
    const [type = 'none', ...amounts] = wordsOf(value);
    return type === 'none' ? {} : { goal: goalOf(type, amounts) };
  },
  modes(value) {
    const names = CHOICES.map(({ name }) => name);
    const words = new Set(wordsOf(value).filter((word) => word !== 'none'));
    return { modes: [...words].map((word) => nameAmong('modes', names, word)) };
  },
  speed: (value) => ({ speed: nameAmong('speed', optionsOf('speed'), wordsOf(value).join(' ') || 'auto') }),
  size(value) {
    const [width, height] = /^(\d+) ?[x×] ?(\d+)$/.exec(wordsOf(value).join(' '))?.slice(1).map(Number) ?? [];
    if (isSide(width) && isSide(height)) return { width, height };
    throw new SnakeError(`Write the size like 18 x 16, with ${MIN_SIDE} to ${MAX_SIDE} cells each way.`, {
      code: 'file-size',
      values: { min: MIN_SIDE, max: MAX_SIDE },
    });
  },
};

export const tooBig = (): Error =>
  new SnakeError(`The editor holds up to ${MAX_SIDE} × ${MAX_SIDE} cells.`, {
    code: 'file-too-big',
    values: { side: MAX_SIDE },
  });

/** Takes the settings out of the lines above the board. */
function readSettings(lines: readonly string[]): { settings: Partial<Level>; title: string | undefined } {
  const found = new Set<string>();
  const others: string[] = [];
  const settings: Partial<Level> = {};
  for (const line of lines) {
    const [, word = '', value = ''] = SETTING.exec(line) ?? [];
    const name = word.toLowerCase();
    if (Object.hasOwn(READERS, name)) {
      if (found.has(name))
        throw new SnakeError(`${word} is given twice.`, { code: 'file-twice', values: { name: word } });
      found.add(name);
      Object.assign(settings, READERS[name]!(value));
    } else others.push(line);
  }
  // Among settings, a misspelt one must not pass for a title.
  const stray = others.find((line) => SETTING.test(line) && (found.size || /^\s*mode\b/i.test(line)));
  if (stray) unknownName('setting', Object.keys(READERS), SETTING.exec(stray)![1]!);
  return { settings, title: others[0]?.trim() };
}

/** Throws a `SnakeError` that says what is wrong. A text with no name or title gets `unnamed`. */
export function readLevelFile(source: string, unnamed: string): Level {
  if (source.length > MAX_TEXT) throw tooBig();
  const lines = source.split(/\r\n?|\n/);
  const isSetting = (line: string): boolean => SETTING.test(line);
  // Blank lines stand in for the settings, so that an error names the right line.
  const rows = rowsOf(parseLevel(lines.map((line) => (isSetting(line) ? '' : line)).join('\n')));
  if (!isRows(rows)) throw tooBig();
  const written = lines.filter((line) => line.trim() && !FENCE.test(line));
  const titles = written.filter((line) => !isSetting(line)).slice(0, -rows.length);
  const { settings, title } = readSettings(
    written.filter((line) => isSetting(line) || titles.includes(line)),
  );
  const { name, ...rest } = settings;
  return { ...newLevel(name || title || unnamed, rows), ...rest };
}

function termLines({ goal, modes, speed = 'auto' }: Terms) {
  return [
    goal && `Goal: ${partsOf(goal).join(' ')}`,
    modes?.length && `Modes: ${modes.join(', ')}`,
    speed !== 'auto' && `Speed: ${speed}`,
  ];
}

const textOf = (settings: unknown[], rows: readonly string[]): string =>
  `${[settings.filter(Boolean).join('\n'), rows.join('\n')].filter(Boolean).join('\n\n')}\n`;

/** The level as it is played. */
export const levelText = (level: Level): string => textOf(termLines(level), boardOf(level));

/** All of the level, with its name and what lies beyond its edge. */
export function levelFile(level: Level): string {
  const name = level.name.replace(/\s+/g, ' ').trim();
  const hides = hasHiddenCells(level);
  return textOf(
    [name && `Name: ${name}`, ...termLines(level), hides && `Size: ${level.width} x ${level.height}`],
    hides ? level.cells : boardOf(level),
  );
}
