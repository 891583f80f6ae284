import { randomBytes } from 'node:crypto';
import AxeBuilder from '@axe-core/playwright';
import { strFromU8, unzipSync } from 'fflate';
import sharp from 'sharp';
import { expectColour, pixelsOf } from '../support/pixels';
import { expect, test } from '../support/test';
import {
  downloadBy,
  editor,
  expectPicture,
  fileOf,
  GREEN,
  GREEN_SHADER,
  loaded,
  openFiles,
  openPlayground,
  press,
  shaderOf,
  typeAtTop,
} from './playground';

test.use({
  viewport: { width: 1000, height: 600 },
  reducedMotion: 'reduce',
  permissions: ['clipboard-read', 'clipboard-write'],
});

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function unityFiles(page) {
  const files = unzipSync((await downloadBy(page, 'Download for Unity')).buffer);
  return (ending) => Object.entries(files).find(([path]) => path.endsWith(ending))?.[1];
}

async function previewColour(page) {
  const { at, width, height } = await pixelsOf(page.locator('dialog canvas[aria-busy=false]'));
  return at(width / 2, height / 2);
}

test('a copied link opens in another browser, and the iframe snippet draws', async ({ page, browser }) => {
  await openPlayground(page, GREEN_SHADER, { title: '"><b>Mine</b>' });
  await typeAtTop(page, '// shared');
  await press(page, 'Share');
  await press(page, 'Copy link');
  await expect(page.getByText('Copied.')).toBeVisible();
  const stranger = await browser.newPage();
  await stranger.goto(await clipboard(page));
  await expect(editor(stranger)).toContainText('// shared');

  await press(page, 'Copy iframe');
  await expect.poll(() => clipboard(page)).toMatch(/^<iframe/);
  await stranger.goto(new URL('/reference/', page.url()).href);
  await stranger.setContent(await clipboard(page));
  await expect(stranger.locator('iframe')).toHaveAttribute('title', '"><b>Mine</b>');
  await expectPicture(stranger.frameLocator('iframe'), GREEN);
  await stranger.close();
});

test('without the clipboard object, as over plain HTTP, the link is still copied', async ({ page }) => {
  await openPlayground(page);
  await page.evaluate(() => {
    window.realClipboard = navigator.clipboard;
    Object.defineProperty(navigator, 'clipboard', { value: undefined });
  });
  await press(page, 'Share');
  await press(page, 'Copy link');
  await expect.poll(() => page.evaluate(() => window.realClipboard.readText())).toContain('/playground/#sketch=');
});

test('a sketch too long for a link is offered as a file, which opens again', async ({ page }) => {
  const noise = sharp(randomBytes(3 * 128 * 128), { raw: { width: 128, height: 128, channels: 3 } });
  const image = await noise.png().toBuffer();
  await openPlayground(page);
  await openFiles(page, fileOf('noise.png', image, 'image/png'));
  await expect(page.getByText('noise.png as _MainTex')).toBeVisible();
  await press(page, 'Share');
  await expect(page.getByText('too long for a link')).toBeVisible();
  const file = await downloadBy(page, 'Sketch file');
  await page.keyboard.press('Escape');
  await page.goto('/playground/#template=unlit');
  await expect(page.locator('.file-tab')).toHaveText('Unlit.shader');
  await openFiles(page, file);
  await expectPicture(page, GREEN);
  await press(page, 'Take it to Unity');
  expect(Buffer.from((await unityFiles(page))('MainTex.png'))).toEqual(image);
});

test('the PNG and the video show the picture', async ({ page }) => {
  await openPlayground(page);
  await press(page, 'Share');
  const { data, info } = await sharp((await downloadBy(page, 'PNG picture')).buffer)
    .raw()
    .toBuffer({ resolveWithObject: true });
  const centre = ((info.height >> 1) * info.width + (info.width >> 1)) * info.channels;
  expectColour([...data.subarray(centre, centre + 3)], GREEN);

  const { buffer } = await downloadBy(page, 'Short video');
  const seen = await page.evaluate(
    async (bytes) => {
      const video = Object.assign(document.createElement('video'), { muted: true });
      video.src = URL.createObjectURL(new Blob([new Uint8Array(bytes)]));
      await Promise.all([video.play(), new Promise((resolve) => video.requestVideoFrameCallback(resolve))]);
      const context = new OffscreenCanvas(9, 9).getContext('2d');
      context.drawImage(video, 0, 0, 9, 9);
      return [...context.getImageData(4, 4, 1, 1).data];
    },
    [...buffer],
  );
  expectColour(seen, GREEN, 45);
});

test('the export previews the colour space, and holds the opened file byte for byte', async ({ page }) => {
  const source = Buffer.from(`\ufeff// 灰色\n${shaderOf('0.5 * _Amount')}`.replaceAll('\n', '\r\n'));
  await openPlayground(page);
  await openFiles(page, fileOf('Grey.shader', source));
  await expectPicture(page, [128, 128, 128]);
  await page
    .locator('[data-controls]')
    .getByRole('textbox', { name: '_Amount' })
    .or(page.locator('[data-controls]').getByRole('spinbutton', { name: '_Amount' }))
    .fill('0.5');
  await press(page, 'Take it to Unity');
  expectColour(await previewColour(page), [64, 64, 64]);
  await page.getByRole('radio', { name: 'Linear' }).check();
  expectColour(await previewColour(page), [137, 137, 137]);
  const file = await unityFiles(page);
  expect(Buffer.from(file('Grey.shader'))).toEqual(source);
  expect(strFromU8(file('.mat'))).toContain('- _Amount: 0.5');
  expect(strFromU8(file('README.txt'))).toContain('Colour space: Linear');
});

test('a chapter exports its URP version with mesh and script, and opens in the playground', async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await page.goto('/chapters/bottle/');
  await typeAtTop(page, '// mine');
  await page
    .locator('[data-workbench]')
    .getByRole('button', { name: /to Unity/ })
    .click();
  await page.getByRole('radio', { name: 'URP' }).check();
  await expect(page.getByText('the chapter’s URP shader')).toBeVisible();
  const file = await unityFiles(page);
  expect(strFromU8(file('.shader'))).toContain('UniversalPipeline');
  expect(strFromU8(file('README.txt'))).toContain('Render pipeline: URP');
  for (const name of ['bottle.asset', 'Wobble.cs', 'Wobble.cs.meta', '.prefab']) expect(file(name), name).toBeDefined();
  await page.keyboard.press('Escape');
  await page
    .locator('[data-workbench]')
    .getByRole('button', { name: /playground/i })
    .click();
  await loaded(page);
  await expect(editor(page)).toContainText('// mine');
});

test('names and labels from a sketch stay text', async ({ page }) => {
  const markup = '<u id=injected>x';
  const files = { [markup]: GREEN_SHADER.replace('"Amount"', `"${markup}"`).replace('Plain/Test', markup) };
  await openPlayground(page, '', { main: markup, files });
  await expect(page.locator('[data-controls]')).toContainText(markup);
  await expect(page.locator('.file-tab')).toHaveText(markup);
  await press(page, 'Rename or remove this file');
  await expect(page.locator('dialog h2')).toHaveText(markup);
  await expect(page.locator('#injected')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await press(page, 'Share');
  expect((await downloadBy(page, 'Sketch file')).name).toBe('_u id=injected_x.sketch.json');
});

test('the page and its dialogs pass axe, and fit a phone', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 760 });
  await openPlayground(page);
  await page.getByLabel('Sketch name').fill('Mine');
  const violations = async () =>
    (await new AxeBuilder({ page }).analyze()).violations.map(({ id, nodes }) => [id, nodes[0].html]);
  await press(page, 'Controls');
  expect(await violations()).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  for (const name of ['My sketches', 'Share', 'Take it to Unity', 'New']) {
    await press(page, name);
    const dialog = page.locator('dialog[open]');
    expect(await dialog.evaluate((shown) => shown.scrollWidth - shown.clientWidth), name).toBe(0);
    expect(await violations(), name).toEqual([]);
    await page.keyboard.press('Escape');
  }
});

test('Preserve coverage takes the cutoff from the shader’s default', async ({ page }) => {
  await openPlayground(page, GREEN_SHADER.replace('_Amount (', '_Cutoff ("Cutoff", Range(0, 1)) = 0.3 _Amount ('));
  const rows = page.locator('[data-property=_MainTex]');
  await rows.getByRole('button', { name: 'Import settings' }).click();
  await rows.getByLabel('Preserve coverage').check();
  await press(page, 'Share');
  const { textures } = JSON.parse((await downloadBy(page, 'Sketch file')).buffer);
  expect(textures._MainTex.preserveCoverage).toBe(0.3);
});
