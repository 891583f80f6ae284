import { expect, test } from '../support/test';
import { expectColourAt, passOf, replaceCode, shaderOf } from '../workbench/support';
import { expectShown, openAt } from './chapters';

test.use({ reducedMotion: 'reduce' });

const code = (page) => page.locator('.monaco-editor .view-lines');

async function scrollTo(page, id) {
  const { y } = await page.locator(`#${id}`).boundingBox();
  await page.mouse.move(20, 400);
  await page.mouse.wheel(0, y - 160);
  await expectShown(page, id);
}

test('scrolling loads a step, marks its changes and names it in the address; links and Back work', async ({ page }) => {
  await openAt(page, 'glow', 'two-passes');
  await scrollTo(page, 'shell');
  await expect(page).toHaveURL(/#shell$/);
  await expect(code(page)).toContainText('push');
  await expect(page.locator('.monaco-editor .changed-line').first()).toBeVisible();
  await expect(page.locator('.is-featured')).toHaveText([/_GlowRange/]);

  await page.getByRole('button', { name: /Contents/ }).click();
  await page.locator('#contents a[href="#cull"]').click();
  await expectShown(page, 'cull');
  await page.goBack();
  await expectShown(page, 'shell');
  await expect(page.locator('#shell')).toBeInViewport();
  await page.goForward();
  await expectShown(page, 'cull');
});

test('an edit survives scrolling, a change of language and a reload', async ({ page }) => {
  await openAt(page, 'glow', 'shell');
  const expectEdit = async () => {
    await expectShown(page, 'shell');
    await page.locator('.monaco-editor').click();
    await page.keyboard.press('ControlOrMeta+Home');
    await expect(code(page)).toContainText('mine');
  };
  await page.locator('.monaco-editor').click();
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.type('/*mine*/');

  await scrollTo(page, 'blend');
  await page.getByRole('button', { name: /Contents/ }).click();
  await expect(page.locator('#contents a:has(.edited:visible)')).toHaveAttribute('href', '#shell');
  await page.keyboard.press('Escape');
  await scrollTo(page, 'shell');
  await expectEdit();

  await page.getByRole('link', { name: '中文' }).click();
  await expect(page).toHaveURL(/\/zh\/chapters\/glow\/#shell$/);
  await expectEdit();
  await page.reload();
  await expectEdit();
});

test('a chapter uses one WebGL context, and its next step is linked before it is asked for', async ({ page }) => {
  await page.addInitScript(() => {
    Object.assign(window, { contexts: new Set(), links: 0 });
    for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
      const { getContext } = prototype;
      prototype.getContext = function (kind, ...rest) {
        if (kind.startsWith('webgl')) window.contexts.add(this);
        return getContext.call(this, kind, ...rest);
      };
    }
    const { linkProgram } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.linkProgram = function (program) {
      const { shown, state } = document.documentElement.dataset;
      if (shown === 'facing' && state === 'busy') window.linkedWhileWaiting = true;
      if (shown === 'blend' && state === 'ready') window.links++;
      linkProgram.call(this, program);
    };
  });
  await openAt(page, 'glow', 'blend');
  await page.locator('.monaco-editor').waitFor();
  await expect.poll(() => page.evaluate(() => window.links)).toBeGreaterThan(0);
  await page.getByRole('button', { name: 'Next step' }).click();
  await expectShown(page, 'facing');
  expect(await page.evaluate(() => window.linkedWhileWaiting)).toBeUndefined();

  for (const figure of await page.locator('[data-figure]').all()) await figure.scrollIntoViewIfNeeded();
  await openAt(page, 'glow', 'exercise-additive');
  await expect(page.locator('[data-exercise=additive] [data-target]')).toHaveAttribute('width');
  expect(await page.evaluate(() => window.contexts.size)).toBe(1);
});

test("a step's first picture is the reader's draft, and comes in the task that asks for it", async ({ page }) => {
  await openAt(page, 'glow', 'shell');
  await replaceCode(page, shaderOf(passOf('return float4(0, 1, 0, 1);')));
  await expectColourAt(page, [0, 0], [0, 255, 0]);
  await openAt(page, 'glow', 'two-passes');
  await page.reload();
  await expectShown(page, 'two-passes');
  await page.evaluate(() =>
    document.querySelector('[data-move="1"]').addEventListener('click', () => {
      const reader = new OffscreenCanvas(1, 1).getContext('2d');
      const canvas = document.querySelector('[data-viewport] canvas');
      reader.drawImage(canvas, -(canvas.width >> 1), -(canvas.height >> 1));
      window.seenAtOnce = [...reader.getImageData(0, 0, 1, 1).data];
    }),
  );
  // The next step is made ready when the page has nothing else to do.
  await expect(async () => {
    await openAt(page, 'glow', 'two-passes');
    await page.waitForTimeout(1000);
    await page.getByRole('button', { name: 'Next step' }).click();
    await expectShown(page, 'shell');
    expect(await page.evaluate(() => window.seenAtOnce)).toEqual([0, 255, 0, 255]);
  }).toPass({ timeout: 30_000 });

  // A step that is passed before it has loaded leaves nothing of its picture behind.
  await page.getByRole('button', { name: 'Next step' }).evaluate((next) => {
    next.click();
    next.previousElementSibling.click();
  });
  await expect(page).toHaveURL(/#shell$/);
  await expectShown(page, 'shell');
  await expectColourAt(page, [0, 0], [0, 255, 0]);
  await replaceCode(page, shaderOf(passOf('return float4(0, 0, 1, 1);')));
  await expectColourAt(page, [0, 0], [0, 0, 255]);
});

test('the keyboard goes from a step to the workbench and back, and the step stays', async ({ page }) => {
  await openAt(page, 'glow', 'blend');
  await page.locator('#blend a').focus();
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page.locator('[data-workbench] :focus')).toBeVisible();
  await page.getByRole('button', { name: 'Back to the text' }).last().press('Enter');
  await expect(page.locator('[data-stop=blend] :focus')).toBeInViewport();
  await expectShown(page, 'blend');
});
