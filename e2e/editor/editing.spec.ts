import { inflateRawSync } from 'node:zlib';
import { expectShown, openAt } from '../course/chapters';
import { expect, test } from '../support/test';
import { boxOf, caretAfter, code, expectPicture, focusEditor, openEditor, SHADER } from './editor';

async function dragFrom(page, x, y, across) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + across, y, { steps: 5 });
}

test('dragging a number changes the picture on the way, and is one undo step', async ({ page }) => {
  await openEditor(page);
  const { x, y } = await boxOf(page, '0.25');
  await dragFrom(page, x, y, 100);
  await expect(code(page)).toContainText('saturate(0.75 * _Gain)');
  await expectPicture(page, [191, 191, 0]);
  await page.mouse.up();
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(code(page)).toContainText('saturate(0.25 * _Gain)');
  await caretAfter(page, '0.25');
  await page.keyboard.press('Alt+ArrowUp');
  await expect(code(page)).toContainText('saturate(0.26 * _Gain)');
});

test('a drag from the edge of a number selects, and Alt+P paints the selection', async ({ page }) => {
  await openEditor(page);
  const { left, right, y } = await boxOf(page, '0.25 * _Gain');
  await dragFrom(page, left, y, right - left);
  await page.mouse.up();
  await page.keyboard.press('Alt+P');
  await expect
    .poll(async () => (await page.locator('.editor-painted').allTextContents()).join(''))
    .toMatch(/^0.25\s\*\s_Gain$/);
});

test('a colour literal opens a picker, and one picking is one undo step', async ({ page }) => {
  await openEditor(page);
  const picker = page.locator('.editor-colour-input');
  await page.locator('.editor-colour').click();
  await expect(picker).toHaveValue('#ffff00');
  // The browser's own picker is outside the page; these are the events that it sends.
  await picker.evaluate((input) => {
    for (const [type, value] of [
      ['input', '#808080'],
      ['input', '#0033ff'],
      ['change', '#0033ff'],
    ]) {
      input.value = value;
      input.dispatchEvent(new Event(type));
    }
  });
  await expect(code(page)).toContainText('fixed3(0, 0.2, 1)');
  await expectPicture(page, [0, 13, 64]);
  await caretAfter(page, 'Shader');
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(code(page)).toContainText('fixed3(1, 1, 0)');
});

test('a colour of four numbers has an alpha slider, and one slide is one undo step', async ({ page }) => {
  const source = SHADER.replace('fixed3 tint = fixed3(1, 1, 0)', 'fixed4 tint = fixed4(1, 1, 0, 1)');
  await openEditor(page, source.replace('tint * level', 'tint.rgb * tint.a'));
  const picker = page.locator('.editor-colour-input');
  // The browser's own picker would take the keys.
  await picker.evaluate((input) => input.addEventListener('click', (event) => event.preventDefault()));
  const slider = page.getByRole('slider', { name: 'Alpha' });
  await page.locator('.editor-colour').click();
  await expect(slider).toHaveValue('1');
  await picker.fill('#0033ff');
  const { x, y, width, height } = await slider.boundingBox();
  await dragFrom(page, x + width - 8, y + height / 2, 8 - width / 2);
  await expect(code(page)).toContainText('fixed4(0, 0.2, 1, 0.50)');
  await page.mouse.up();
  await expectPicture(page, [0, 26, 128]);
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(code(page)).toContainText('fixed4(0, 0.2, 1, 1)');
  await expect(slider).toBeHidden();

  await caretAfter(page, 'fixed4 tint');
  for (const key of ['Alt+C', 'ArrowLeft', 'ArrowLeft', 'Escape']) await page.keyboard.press(key);
  await expect(code(page)).toContainText('fixed4(0, 0.2, 1, 0.98)');
  await expect(slider).toBeHidden();
  await expect(page.locator('.monaco-editor.focused')).toBeVisible();
});

test('Tab indents while editing and leaves after Escape, and Ctrl+S is swallowed', async ({ page }) => {
  await openEditor(page);
  const hasFocus = page.locator('.monaco-editor.focused');
  await caretAfter(page, 'ENDCG');
  await page.keyboard.press('Tab');
  await expect(hasFocus).toHaveCount(1);
  await page.evaluate(() => addEventListener('keydown', (event) => (window.lastKey = event), true));
  await page.keyboard.press('ControlOrMeta+S');
  expect(await page.evaluate(() => window.lastKey.defaultPrevented)).toBe(true);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(hasFocus).toHaveCount(0);
});

test('a file keeps its byte order mark and its line ends through edits', async ({ page }) => {
  const source = `\ufeff${SHADER.replaceAll('\n', '\r\n').replace('ENDCG\r\n', 'ENDCG\n')}`;
  await openEditor(page, source.replace('level, 1', 'levl, 1'));
  const [squiggle, word] = [await page.locator('.squiggly-error').boundingBox(), await boxOf(page, 'levl')];
  expect(Math.abs(squiggle.x - word.left)).toBeLessThan(2);
  await caretAfter(page, 'levl', 'lev');
  await page.keyboard.type('e');
  await expectPicture(page, [64, 64, 0]);
  await page.getByRole('button', { name: 'Share' }).click();
  const link = page.getByRole('dialog').getByRole('textbox').first();
  await expect(link).toHaveValue(/#sketch=/);
  const sketch = JSON.parse(inflateRawSync(Buffer.from((await link.inputValue()).split('#sketch=')[1], 'base64url')));
  expect(sketch.files['Test.shader']).toBe(source);
});

test('Reset can be undone, but undo never brings back another step', async ({ page }) => {
  await openAt(page, 'first-shader', 'file');
  await focusEditor(page);
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.type('//mine\n');
  await page.getByRole('button', { name: 'Reset', exact: true }).click();
  await expect(code(page)).not.toContainText('mine');
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(code(page)).toContainText('//mine');

  await page.evaluate(() => (location.hash = 'stages'));
  await expectShown(page, 'stages');
  await focusEditor(page);
  for (const key of ['Z', 'Z', 'Home']) await page.keyboard.press(`ControlOrMeta+${key}`);
  await expect(code(page)).toContainText('Shader "');
  await expect(code(page)).not.toContainText('mine');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true });

  test('highlighted code is edited in a plain field, and Monaco never loads', async ({ page }) => {
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await openEditor(page);
    await expect(page.locator('.plain-lines .token-function').first()).toBeVisible();
    const field = page.getByRole('textbox', { name: 'Shader code' });
    await field.fill(SHADER.replace('0.25', 'oops'));
    await expect(page.locator('.plain-error')).toHaveText('oops');
    await page.locator('.plain-error').scrollIntoViewIfNeeded();
    const { right, y } = await boxOf(page, 'oops');
    await page.mouse.click(right - 1, y);
    for (let letter = 0; letter < 4; letter++) await page.keyboard.press('Backspace');
    await page.keyboard.type('0.5');
    await expectPicture(page, [128, 128, 0]);
    expect(requests.filter((url) => /code-editor|editor\.worker/.test(url))).toEqual([]);
  });
});

test('the alpha-test chapter’s URP card opens on the light loop', async ({ page }) => {
  await openAt(page, 'alpha-test', 'urp');
  for (const text of ['GetMainLight', 'LIGHT_LOOP_BEGIN', 'LIGHT_LOOP_END'])
    await expect(code(page).getByText(text)).toBeInViewport();
});
