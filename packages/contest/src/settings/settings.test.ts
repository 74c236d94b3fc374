import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { type ContestSettings, createContest } from '..';
import { createPage } from '../command/page';
import { readSettings } from '../command/settingsFile';
import { command, settingsFile } from '../testing/contest';
import { folderWith } from '../testing/databases';
import { parseCodes } from './codes';
import { readTextFile } from './files';

const rules = { timeLimit: 60 };
const utf16 = (text: string): Buffer => Buffer.from(`\ufeff${text}`, 'utf16le');

it.each([
  [{ rules: undefined }, 'rules must be an object'],
  [{ rules: {} }, 'rules.timeLimit must be'],
  [{ rules: { ...rules, seed: 1 } }, 'rules.seed must be left out'],
  [{ rules: { ...rules, players: 2 } }, 'rules.players must be 1'],
  [{ rules: { ...rules, modes: ['portal'] } }, 'rules.modes[0] must be one of arrows'],
  [{ rules: { ...rules, modes: [{ name: 'gates', options: { most: 0 } }] } }, 'gates.options.most'],
  [{ opens: '2027-03-01T09:00' }, 'settings.opens must be a time with an offset'],
  [{ closes: '2027-03-31', timeZone: 'UTC' }, 'settings.closes must be a date and a time'],
  [{ closes: '2027-02-30T09:00Z' }, 'settings.closes must be a date and a time'],
  [{ opens: '2027-03-01T09:00Z', closes: '2027-03-01T09:30+01:00' }, 'settings.closes must be later'],
  [{ timeZone: 'Berlin' }, 'settings.timeZone must be'],
  [{ prize: { codes: ['A'] } }, 'settings.prize.score must be'],
  [{ prize: { score: 1, codes: 'missing.txt' } }, 'missing.txt: there is no such file'],
  [
    { prize: { score: 1, codes: ['A'], link: { href: 'javascript:1', text: 'Go' } } },
    'settings.prize.link.href',
  ],
  [{ fields: [{ name: 'score', label: 'Score' }] }, 'settings.fields[0].name must be none of'],
  [{ limits: { gamesPerday: 3 } }, 'settings.limits.gamesPerday must be left out'],
  [{ origins: ['*'] }, 'settings.origins[0] must be an origin'],
  [{ origins: ['https://shop.example/game'] }, 'settings.origins[0] must be an origin'],
])('names the field at fault in %j', (settings, message) => {
  expect(() => createContest({ rules, ...settings } as ContestSettings)).toThrow(message);
});

it('refuses a misspelt option, which could leave the contest open to all', () => {
  expect(() => createContest({ rules }, { players: () => undefined } as object)).toThrow('options.players');
});

describe('a file of codes', () => {
  const read = (content: string | Buffer) =>
    readTextFile(join(folderWith({ codes: content }), 'codes'), parseCodes);

  it.each([
    '007\nBEAN-2',
    '\ufeff\r\n 007 \r\n\r\nBEAN-2\u200b\r\n007\r\n',
    '007\rBEAN-2\r',
    utf16('007\r\nBEAN-2\r\n'),
    'Code\n----\n007\nBEAN-2\nCode\n007',
    '# Spring\n"007",,\n,,\n"BEAN-2",,',
    'Spring prizes\n\nPrize codes\nCODE\n="007"\nBEAN-2',
    'sep=;\nSpring;;\nId;Discount Code;Note\n1;007;"a; b"\n2;BEAN-2;\nTotal;;2',
    '序号\t兑换码\n1\t007\n2\tBEAN-2',
  ])('is read as it was saved: %j', (content) => {
    expect(read(content)).toEqual(['007', 'BEAN-2']);
  });

  it.each([
    ['\n\n', 'there are no codes'],
    ['Spring prizes\nA1\nB2', 'line 1 does not look like the other codes'],
    ['Premi\nA1\nB2', 'line 1 does not look like the other codes'],
    ['Code,Value\nA1,5\nB2,5\nTotal,10', 'line 4 does not look like the other codes'],
    ['A1\nB2, C3', 'line 2 has several cells'],
    ['A1\n1.23457E+11', 'line 2 has "1.23457E+11", a long number'],
    [Buffer.from('CAFÉ1', 'latin1'), 'line 1 cannot be read'],
  ])('is refused where a player could get a wrong code: %j', (content, message) => {
    expect(() => read(content)).toThrow(message);
  });

  it('may hold words, or codes in groups', () => {
    expect(read('apple\npear')).toEqual(['apple', 'pear']);
    expect(read('AB12 CD34\nEF56 GH78')).toEqual(['AB12 CD34', 'EF56 GH78']);
  });
});

describe('the command', () => {
  it('reads contest.json as an editor left it, with paths from its own folder', () => {
    const json =
      '{\r\n// Spring\r\n"rules": { "timeLimit": 60, }, "prize": { "score": 1, "codes": "c.txt" } }';
    const folder = folderWith({ 'a.json': utf16(json), 'b.json': '{\n“rules”: 1 }' });
    expect(readSettings(join(folder, 'a.json'))).toEqual({
      rules,
      prize: { score: 1, codes: join(folder, 'c.txt') },
    });
    expect(() => readSettings(join(folder, 'b.json'))).toThrow(
      /b.json: .* line 2, column 1. Use straight quotes/,
    );
  });

  it.each([
    [['start'], 'Usage'],
    [['erase'], 'Usage'],
    [['export'], 'There is no database at'],
    [['serve', '--database', import.meta.dirname], /^Cannot open .*settings: EISDIR/],
    [['serve', '--port', 'http'], '--port must be'],
    [['serve', '--host', ''], '--host must be'],
    [['serve', '--database', 'mysql://root:secret@127.0.0.1/x'], /^The database must be [^@]*$/],
  ])('says what is wrong with %j', async ([name, ...args], message) => {
    await expect(command(name!, settingsFile({}), ...args)).rejects.toThrow(message);
  });

  it("serves the page's folder, and nothing beside it", async () => {
    const folder = folderWith({ 'codes.txt': 'WIN-1', 'index.html': 'Alone' });
    const [site, secrets] = [join(folder, 'public'), [join(folder, 'codes.txt')]];
    mkdirSync(site);
    for (const name of ['index.html', '.env']) writeFileSync(join(site, name), 'Ours');
    const [page, alone] = [createPage(site, secrets), createPage(join(folder, 'index.html'), secrets)];
    expect([await (await page.request('/')).text(), await (await alone.request('/')).text()]).toEqual([
      'Ours',
      'Alone',
    ]);
    for (const path of ['/codes.txt', '/..%2fcodes.txt', '/%2eenv']) {
      expect([(await page.request(path)).status, (await alone.request(path)).status]).toEqual([404, 404]);
    }
    expect(() => createPage(folder, secrets)).toThrow('would publish');
  });

  it.each([
    ['de-AT,en;q=0.5', 'de'],
    ['zh-TW', 'zh-Hant'],
    ['fi', 'en'],
  ])('gives a browser that asks for %s the plain page in %s', async (asked, locale) => {
    const response = await createPage(undefined, []).request('/', { headers: { 'accept-language': asked } });
    expect(await response.text()).toContain(`locale="${locale}"`);
  });
});
