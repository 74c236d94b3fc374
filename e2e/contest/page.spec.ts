import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { collectComplaints, expectStatus, part } from '../game';
import { RULES, test } from './contest';

const TWO_LIVES = { ...RULES, lives: 2 };
const PRIZE = { score: 2, codes: ['WIN-1'], text: 'A coffee' };
const EMAIL = { name: 'email', type: 'email', label: 'Email', required: true } as const;
const CONSENT = { name: 'consent', type: 'checkbox', label: 'I agree', required: true } as const;

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const nameField = (page: Page) => page.getByLabel('Your name');
const rows = (page: Page) => page.getByRole('listitem');
const errorsOf = (page: Page) => page.evaluate('errors');
/** As when the network or the player comes back: the page asks at once, and not at its next turn. */
const wake = (page: Page) => page.evaluate(() => dispatchEvent(new Event('online')));

async function enter(page: Page, name = 'Ada'): Promise<void> {
  await nameField(page).fill(name);
  await nameField(page).press('Enter');
}

const loseALife = (page: Page) => expect(page.locator('[data-hold=key]')).toBeVisible();

async function pause(page: Page): Promise<void> {
  await loseALife(page);
  await part(page, 'board').press('Space');
  await expectStatus(page, 'paused');
}

async function playOut(page: Page): Promise<void> {
  await expect(async () => {
    await part(page, 'board').press('ArrowRight');
    await expect(part(page, 'title')).toHaveAttribute('data-tone', 'over', { timeout: 1500 });
  }).toPass();
}

test('asks once, and shows the rank, the table and the code within 320 px, also after a reload and a change of details', async ({
  page,
  browser,
  contest,
}) => {
  const complaints = collectComplaints(page);
  const name = '<img src=x> wasd WWWWWWWWWWWWW';
  await contest.run({ prize: PRIZE, fields: [EMAIL, CONSENT], limits: { gamesPerDay: 2 } });
  await page.setViewportSize({ width: 320, height: 568 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await contest.visit(page);
  await expect(part(page, 'goal')).toHaveText('Score 2 to win a prize.');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  await nameField(page).pressSequentially(name);
  await page.getByLabel('Email').fill('ada@example.com');
  await button(page, 'Play').click();
  await expectStatus(page, 'ready');
  await page.getByLabel('I agree').check();
  expect((await new AxeBuilder({ page }).include('main > *').analyze()).violations).toEqual([]);
  await button(page, 'Play').click();

  await expect(part(page, 'rank')).toHaveText('1');
  await expect(part(page, 'code')).toHaveText('WIN-1');
  await expect(page.getByRole('status').filter({ hasText: 'Rank' })).toHaveText(
    'Rank: 1. Your prize: WIN-1.',
  );
  await expect(rows(page)).toHaveText([`1 ${name} 2`]);
  expect(contest.entries).toMatchObject([{ name, fields: { email: 'ada@example.com', consent: true } }]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  await page.reload();
  await expect(part(page, 'code')).toHaveText('WIN-1');
  await expect(part(page, 'games-left')).toHaveText('1 game left today');

  await contest.organise('hide', name);
  await button(page, 'Change my details').click();
  await page.getByLabel('Email').fill('');
  await button(page, 'Cancel').click();
  await button(page, 'Change my details').click();
  await expect(page.getByLabel('Email')).toHaveValue('ada@example.com');
  await page.getByLabel('Email').fill('eve@example.com');
  await enter(page, 'Eve');
  await expect(part(page, 'obstacle')).toHaveText('No games left today.');
  await expect(part(page, 'rank')).toHaveText('1');
  expect(contest.entries[1]).toMatchObject({
    name: 'Eve',
    fields: { email: 'eve@example.com', consent: true },
  });
  await expect(rows(page)).toHaveText(['1 Anonymous 2']);
  expect([complaints, await errorsOf(page)]).toEqual([[], []]);

  const latecomer = await browser.newPage();
  await contest.visit(latecomer);
  await expect(part(latecomer, 'goal')).toHaveText('All the prizes have been won.');
  await latecomer.close();
});

test('keeps a score through a cut line, a reload, a login page and a lost answer', async ({
  page,
  contest,
}) => {
  await contest.run({ prize: PRIZE });
  await contest.visit(page);
  contest.faults = { 'PUT games': 'cut' };
  await enter(page);
  await expect(part(page, 'trouble')).toContainText('Your score is kept');

  contest.faults = { all: 'portal' };
  await page.reload();
  await expect(part(page, 'trouble')).toContainText('Your score is kept');
  contest.faults = { 'PUT games': 'deaf' };
  await wake(page);
  await expect.poll(() => contest.entries.length).toBe(1);
  contest.faults = {};
  await expect(part(page, 'code')).toHaveText('WIN-1', { timeout: 20_000 });
  await expect(part(page, 'trouble')).toHaveCount(0);
  expect(contest.entries).toHaveLength(1);
});

test("spends none of a day's games on an answer that was lost", async ({ page, contest }) => {
  await contest.run({ limits: { gamesPerDay: 1 } });
  await contest.visit(page);
  contest.faults = { 'POST games': 'deaf' };
  await enter(page);
  await expect(part(page, 'notice')).toHaveText('The game could not be loaded.');
  contest.faults = {};
  await page.reload();
  await button(page, 'Play').click();
  await expect(part(page, 'rank')).toHaveText('1');
});

test('counts a game on a slow phone, paused over a reload while its clock steps both ways', async ({
  page,
  context,
  contest,
}) => {
  await contest.run({ rules: { ...TWO_LIVES, modes: ['bonus'] }, closes: '2999-01-01T00:00Z' });
  await contest.visit(page);
  await nameField(page).fill('Ada');
  const devtools = await context.newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 6 });
  await button(page, 'Play').click();
  await pause(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });

  await page.clock.setSystemTime('3000-01-01');
  await page.reload();
  await button(page, 'Resume').click();
  await page.clock.setSystemTime('2001-01-01');
  await playOut(page);
  await expect(rows(page)).toHaveText(['1 Ada 2']);
  expect(await errorsOf(page)).toEqual([]);
});

test('stops a game that can no longer count, and says why no other can start', async ({ page, contest }) => {
  await contest.run({ rules: TWO_LIVES });
  await contest.visit(page, { locale: 'zhHans' });
  await page.getByRole('textbox').fill('小明');
  await part(page, 'start').click();
  await loseALife(page);

  await contest.run({ rules: TWO_LIVES, closes: '2001-01-01T00:00Z' });
  await wake(page);
  await expectStatus(page, 'paused');
  await expect(part(page, 'trouble')).toHaveText('这一局已无法计入成绩。');
  await part(page, 'start').click();
  await playOut(page);
  await expect(part(page, 'trouble')).toHaveText('上一局未能计入成绩。');

  await page.reload();
  await part(page, 'board').press('Space');
  await expect(part(page, 'obstacle')).toHaveText('比赛已结束。');
  await expect(part(page, 'notice')).toBeHidden();
  await expect(part(page, 'start')).toHaveCount(0);
  expect([contest.entries, await errorsOf(page)]).toEqual([[], []]);
});

test("makes one player of two tabs, and lets either send the other's score", async ({
  page,
  context,
  contest,
}) => {
  await contest.run({ prize: { ...PRIZE, codes: ['WIN-1', 'WIN-2'] } });
  const other = await context.newPage();
  await contest.visit(other);
  await contest.visit(page);
  contest.faults = { 'PUT games': 'cut' };
  await enter(page);
  await expect(part(page, 'trouble')).toContainText('Your score is kept');
  await page.close();

  await button(other, 'Play').click();
  await expectStatus(other, 'over');
  contest.faults = {};
  await wake(other);
  await expect(part(other, 'code')).toHaveText('WIN-1');
  await expect(rows(other)).toHaveText(['1 Ada 2']);
  expect(contest.entries).toHaveLength(2);
});

test('takes a turn-based game that began by key, and asks for the name afterwards', async ({
  page,
  contest,
}) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await contest.run({ rules: { ...RULES, width: 8 }, prize: PRIZE });
  await contest.visit(page);
  await page.getByRole('switch').click();
  await part(page, 'board').press('Space');
  await expectStatus(page, 'playing');
  for (let move = 0; move < 5; move++) await page.keyboard.press('ArrowRight');
  await expectStatus(page, 'over');

  await contest.run({ rules: { ...RULES, width: 8 }, prize: PRIZE, fields: [EMAIL] });
  await enter(page);
  await page.getByLabel('Email').fill('ada@example.com');
  await button(page, 'Send score').click();
  await expect(part(page, 'code')).toHaveText('WIN-1');
  await expect(part(page, 'leaderboard')).toHaveText('Turn-based leaderboard1 Ada 2');
  expect(contest.entries).toMatchObject([{ turnBased: true }]);
});

test("keeps a signed-in player's score until that player is back", async ({ page, contest }) => {
  let account: { id: string; name: string } | undefined;
  const signIn = (name?: string) => ((account = name ? { id: name, name } : undefined), wake(page));
  await contest.run({}, { player: () => account });
  await contest.visit(page);
  await expect(part(page, 'obstacle')).toHaveText('Sign in to take part.');
  await signIn('Ada');
  contest.faults = { 'PUT games': 'cut' };
  await button(page, 'Play').click();
  await expect(part(page, 'trouble')).toContainText('Your score is kept');

  const switched = signIn('Bob');
  contest.faults = {};
  await switched;
  await expect(part(page, 'trouble')).toHaveCount(0);
  expect(contest.entries).toEqual([]);
  await signIn('Ada');
  await expect(rows(page)).toHaveText(['1 Ada 2']);
});

test('forgets the details of a player who was erased, and sends nothing until they are given again', async ({
  page,
  contest,
}) => {
  await contest.run({ fields: [EMAIL] });
  await contest.visit(page);
  await page.getByLabel('Email').fill('ada@example.com');
  await enter(page);
  await expect(part(page, 'rank')).toHaveText('1');

  await contest.organise('erase', contest.entries[0]!.player);
  await button(page, 'Play again').click();
  await expect(button(page, 'Send score')).toBeVisible();
  await expect(page.getByLabel('Email')).toHaveValue('');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/"Ada|ada@/);
  expect(contest.entries).toHaveLength(1);

  await page.getByLabel('Email').fill('eve@example.com');
  await enter(page, 'Eve');
  await expect(rows(page)).toHaveText(['1 Eve 2']);
});
