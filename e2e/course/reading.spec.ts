import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '../support/test';
import { chapterNamed, CHAPTERS, expectShown, openAt, picture } from './chapters';

test.use({ reducedMotion: 'reduce' });

async function expectReadable(page) {
  for (const { id } of chapterNamed('glow').outline.data.steps) {
    const still = page.locator(`[data-stop="${id}"] > header > img`);
    await still.scrollIntoViewIfNeeded();
    await expect(still).toHaveJSProperty('naturalWidth', 640);
    expect((await still.boundingBox()).width).toBeGreaterThan(300);
  }
  await expect(page.locator('[data-stop=cull] .quote').first()).toContainText('Cull Front');
  await page.locator('[data-stop=cull] .whole-file summary').click();
  await expect(page.locator('[data-stop=cull] .whole-file pre')).toBeVisible();
}

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });
  test('each step has its prose, code and still', async ({ page }) => {
    await page.goto('/chapters/glow/');
    await expectReadable(page);
  });
});

test('without WebGL the stills take the place of the workbench', async ({ page }) => {
  await page.addInitScript(() => {
    for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
      const { getContext } = prototype;
      prototype.getContext = function (kind, ...rest) {
        return kind.startsWith('webgl') ? null : getContext.call(this, kind, ...rest);
      };
    }
  });
  await page.goto('/chapters/glow/');
  await expect(page.locator('.no-webgl')).toBeVisible();
  await expectReadable(page);
});

test('the text does not wait for scripts that are slow to come', async ({ page }) => {
  await page.route('**/_astro/*.js', () => undefined);
  await page.goto('/chapters/glow/', { waitUntil: 'commit' });
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page.locator('.bench .still')).toBeVisible();
});

test('nothing moves while a chapter loads, and picture, sliders and code are all in view', async ({ page }) => {
  await page.goto('/chapters/glow/');
  for (const part of [picture(page), page.locator('.is-featured').first(), page.locator('.monaco-editor')])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  const shifts = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().flatMap(({ sources }) => sources.map(({ node }) => node?.className));
  });
  expect(shifts).toEqual([]);
});

test('the handout has stills, answers and exercises, but no workbench and no solutions', async ({ page }) => {
  await openAt(page, 'glow', 'finished');
  await page.pdf();
  await page.emulateMedia({ media: 'print' });
  for (const shown of ['.step .still', '.reveal > div', '.exercise .still', '[data-stop=pulse] .whole-file pre'])
    await expect(page.locator(shown).first()).toBeVisible();
  for (const hidden of ['[data-workbench]', '.solution', '[data-rail]'])
    await expect(page.locator(hidden).first()).toBeHidden();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true });

  test('the picture stays above the step being read', async ({ page }) => {
    await openAt(page, 'glow', 'facing');
    await page.getByRole('button', { name: 'Next step' }).tap();
    await expectShown(page, 'strength');
    await expect(picture(page)).toBeInViewport({ ratio: 0.99 });
    const [bench, heading] = [
      await page.locator('.bench').boundingBox(),
      await page.locator('#strength').boundingBox(),
    ];
    expect(heading.y).toBeGreaterThan(bench.y + bench.height);
    expect(heading.y).toBeLessThan(600);

    for (const name of ['Code', 'Code']) await page.getByRole('button', { name, exact: true }).tap();
    expect(await page.locator('#strength').boundingBox()).toEqual(heading);
    await expectShown(page, 'strength');
  });

  test('nothing scrolls sideways', async ({ page }) => {
    for (const path of ['/', '/search/', ...CHAPTERS.map(({ slug }) => `/chapters/${slug}/`)].flatMap((path) => [
      path,
      `/zh${path}`,
    ])) {
      await page.goto(path);
      await page.locator('details').evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
      expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(390);
    }
  });
});

for (const [path, colorScheme, loaded] of [
  ['/', 'light', 'canvas'],
  ['/zh/', 'dark', 'canvas'],
  ['/search/?q=normal', 'dark', 'mark'],
  ['/404.html', 'light', 'h1'],
  ['/chapters/glow/', 'light', '.monaco-editor'],
  ['/zh/chapters/bottle/', 'dark', '.monaco-editor'],
]) {
  test(`axe finds nothing on ${path} in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto(path);
    await page.locator(loaded).first().waitFor();
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  });
}
