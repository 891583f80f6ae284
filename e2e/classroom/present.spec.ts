import AxeBuilder from '@axe-core/playwright';
import { CHAPTERS, expectShown, openAt } from '../course/chapters';
import { pixelsOf } from '../support/pixels';
import { expect, test } from '../support/test';
import { excerpt, insertBefore, presentAt, slideTitle, SMALL_PROJECTOR } from './projector';

test.use(SMALL_PROJECTOR);

const SMALLEST_CODE_PIXELS = 18;
const viewport = (page) => page.locator('[data-viewport]');

for (const { slug, outline } of CHAPTERS)
  test(`${slug} is presented from start to end by keyboard`, async ({ page }) => {
    const ids = outline.data.steps.map(({ id }) => id);
    await presentAt(page, slug, ids[0]);
    const { steps } = JSON.parse(await page.locator('#chapter-data').textContent());
    for (const [index, { id, title, point }] of steps.entries()) {
      await expectShown(page, id);
      await expect(slideTitle(page)).toHaveText(title);
      await expect(page.locator('.slide-head [data-point]')).toHaveText(point);
      for (const part of [viewport(page), page.locator('.slide-bar')]) await expect(part).toBeInViewport({ ratio: 1 });
      if (await excerpt(page).isVisible()) {
        const size = await excerpt(page).evaluate((code) => parseFloat(getComputedStyle(code).fontSize));
        expect(size).toBeGreaterThanOrEqual(SMALLEST_CODE_PIXELS);
      }
      await page.keyboard.press(index % 2 ? 'PageDown' : 'ArrowRight');
    }
    await page.keyboard.press('PageUp');
    await expectShown(page, ids.at(-2));
    await page.keyboard.press('Home');
    await expectShown(page, ids[0]);
  });

test('the Present button opens the step being read, and leaving returns to it', async ({ page }) => {
  await openAt(page, 'glow', 'finished');
  await page.getByRole('link', { name: 'Present' }).click();
  await expect(page.locator('[data-count]')).toHaveText(/^1 \//);
  await page.keyboard.press('ArrowRight');
  await page.getByRole('link', { name: 'Stop presenting' }).click();
  await expect(page).toHaveURL(/glow\/#two-passes$/);
  await expect(page.locator('#two-passes')).toBeInViewport();
});

test('typing never changes the step; the edit shows on the slide, and R resets it', async ({ page }) => {
  await presentAt(page, 'glow', 'blend');
  await page.keyboard.press('e');
  await expect(page.locator('[data-editor] :focus')).toBeAttached();
  for (const key of ['ArrowRight', 'PageDown', 'ArrowUp', 'PageUp', 'End', 'Home']) await page.keyboard.press(key);
  await expect(page).toHaveURL(/#blend$/);
  await page.keyboard.press('Escape');

  await insertBefore(page, 'Blend', 'ZWrite Off ');
  await expect(excerpt(page)).toContainText('ZWrite Off Blend');
  await page.keyboard.press('r');
  await expect(excerpt(page)).not.toContainText('ZWrite Off');

  await viewport(page).click();
  await page.keyboard.press('ArrowRight');
  await expectShown(page, 'facing');
});

test('the spotlight dims the other lines, on the slide and in the editor', async ({ page }) => {
  await presentAt(page, 'glow', 'facing');
  const rows = excerpt(page).locator('[data-line]');
  await page.keyboard.press('s');
  await expect(rows.first()).toHaveCSS('opacity', '1');
  await expect(rows.last()).not.toHaveCSS('opacity', '1');
  await rows.last().click();
  await expect(rows.first()).not.toHaveCSS('opacity', '1');
  await page.keyboard.press('e');
  await expect(page.locator('.view-line:has(.spotlit)').first()).toHaveCSS('opacity', '1');
  await expect(page.locator('.view-line:not(:has(.spotlit))').first()).not.toHaveCSS('opacity', '1');
});

test('the wipe shows the step before on its left and this step on its right', async ({ page }) => {
  const coloursAt = async (...shares) => {
    const { at, width, height } = await pixelsOf(viewport(page));
    return shares.map((share) => at(width / 2 + share * height, height / 2));
  };
  await presentAt(page, 'glow', 'shell');
  const [before] = await coloursAt(-0.08);
  await page.keyboard.press('ArrowRight');
  await expectShown(page, 'blend');
  const [afterLeft, after] = await coloursAt(-0.08, 0.08);
  expect(afterLeft).not.toEqual(before);

  await page.keyboard.press('w');
  await expect.poll(() => coloursAt(-0.08, 0.08)).toEqual([before, after]);
  const { x, y, width, height } = await viewport(page).boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + 20, y + height / 2);
  await page.mouse.up();
  await expect.poll(() => coloursAt(-0.08, 0.08)).toEqual([afterLeft, after]);
});

test('a question holds its answer until it is asked for', async ({ page }) => {
  await presentAt(page, 'bottle', 'cut');
  await page.keyboard.press('q');
  const card = page.locator('[data-card]');
  await expectShown(page, 'experiment-no-range');
  await card.locator('.choice').first().click();
  await expect(card.locator('.reveal')).toBeHidden();
  await expect(card.locator('[data-choice=right] > .icon')).toBeHidden();
  await page.keyboard.press('a');
  await expectShown(page, 'experiment-no-range-after');
  await expect(card.locator('.reveal')).toBeVisible();
  await expect(card.locator('[data-choice=right] > .icon')).toBeVisible();
  await page.keyboard.press('ArrowLeft');
  await expectShown(page, 'cut');
  await expect(card).toBeHidden();
});

test('the tools open by key, ? lists the keys, and B blanks the screen', async ({ page }) => {
  await presentAt(page, 'glow', 'facing');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.keyboard.press('p');
  await expect(page.locator('.tool-paint')).toBeVisible();
  await page.keyboard.press('i');
  await expect(page.locator('.tool-inspect')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(excerpt(page)).toBeVisible();

  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Hand it to the room');
  await page.keyboard.press('b');
  await expect.poll(async () => (await pixelsOf(page)).count((r, g, b) => r + g + b > 0)).toBe(0);
});

test('the projector and the teacher’s window drive each other, across a reload', async ({ page, context }) => {
  await presentAt(page, 'glow', 'shell', '/zh');
  const [teacher] = await Promise.all([context.waitForEvent('page'), page.keyboard.press('t')]);
  const notes = teacher.locator('[data-for]:visible');
  const expectBothOn = async (key) => {
    await expectShown(page, key);
    await expect(notes).toHaveAttribute('data-for', key);
  };
  await expect(teacher.locator('[data-count]')).not.toBeEmpty();
  await expectBothOn('shell');
  await expect(notes.getByRole('heading', { level: 3 })).toHaveText(['讲什么', '问什么', '常见错误']);
  const coming = await teacher.locator('[data-after]:visible strong').textContent();

  await teacher.keyboard.press('PageDown');
  await expectBothOn('blend');
  await expect(slideTitle(page)).toHaveText(coming);
  await page.keyboard.press('ArrowRight');
  await expectBothOn('facing');

  await expect(teacher.getByRole('timer')).not.toHaveText('0:00');
  await teacher.locator('[data-timer-toggle]').click();
  const paused = await teacher.getByRole('timer').textContent();
  await teacher.reload();
  await expect(teacher.getByRole('timer')).toHaveText(paused);
  await teacher.locator('[data-command=wipe]').click();
  await expect(page.locator('.wipe')).toBeVisible();
  await teacher.keyboard.press('ArrowLeft');
  await expectBothOn('blend');
  expect((await new AxeBuilder({ page: teacher }).analyze()).violations).toEqual([]);
});

test('links in the teacher’s window lose neither the step nor the timer', async ({ page }) => {
  const notes = page.locator('[data-for]:visible');
  await page.goto('/chapters/glow/teacher/');
  await expect(page.getByRole('timer')).not.toHaveText('0:00');
  await page.locator('[data-timer-toggle]').click();
  const paused = await page.getByRole('timer').textContent();

  await page.locator('.teacher-plan a[href="#facing"]').click();
  await expect(notes).toHaveAttribute('data-for', 'facing');
  await page.locator('.skip').press('Enter');
  await expect(page).toHaveURL(/#facing$/);
  await page.reload();
  await expect(notes).toHaveAttribute('data-for', 'facing');
  await expect(page.locator('[data-timer-toggle]')).toHaveAccessibleName('Start the timer');
  await expect(page.getByRole('timer')).toHaveText(paused);
});
