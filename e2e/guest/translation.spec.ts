import { expect, expectStatus, part, start, test } from './testing/fixtures';

/** Does what a browser's translator does: each text node, now or later, is replaced by elements that hold a copy. */
function translate(): void {
  function replaceTexts(): void {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    for (const text of texts.filter((each) => each.data.trim() && !each.parentElement!.closest('font'))) {
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
    }
  }
  replaceTexts();
  new MutationObserver(replaceTexts).observe(document.body, { childList: true, subtree: true });
}

/** Each snake has one food ahead of it. The later ones are out of the way. */
const RULES = {
  lives: 2,
  start: [2, 8].map((y) => ({ head: { x: 3, y }, direction: 'right' as const })),
  foodAt: [
    { x: 4, y: 2 },
    { x: 5, y: 8 },
    { x: 0, y: 14 },
    { x: 0, y: 15 },
  ],
};

for (const players of [1, 2]) {
  test(`a translated page keeps the scores of ${players} live, through every screen`, async ({
    page,
    open,
  }) => {
    const scores = part(page, 'hud').locator(players > 1 ? '[data-seat] .sk-value' : '[data-part=score]');
    const expectScores = (score: RegExp) => expect(scores).toHaveText(Array<RegExp>(players).fill(score));
    const goRight = (moves: number) =>
      page.evaluate((count) => {
        for (let move = 0; move < count; move++) for (const person of [0, 1]) kit.game.turn('right', person);
      }, moves);
    await open({ turnBased: true, rules: { ...RULES, players } });
    await page.evaluate(translate);
    await start(page);
    await goRight(2);
    await expectScores(/^1/);

    await part(page, 'pause').click();
    await expect(part(page, 'start')).toHaveText('Resume');
    await part(page, 'start').click();
    await goRight(40);
    await expectStatus(page, 'over');
    await expect(part(page, 'start')).toHaveText('Play again');
    await page.evaluate(() => kit.game.quit());
    await expect(part(page, 'start')).toHaveText('Play');
    await expectScores(/^0/);
  });
}
