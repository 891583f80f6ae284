import { settled } from '../support/sketches';
import { expect, test } from '../support/test';
import {
  BLUE,
  dropFiles,
  editor,
  expectPicture,
  fileOf,
  GREEN,
  GREEN_SHADER,
  loaded,
  openFiles,
  openPlayground,
  pngOf,
  press,
  RED,
  savedTitles,
  shaderOf,
  TRIANGLE,
} from './playground';

test.use({
  viewport: { width: 1000, height: 600 },
  reducedMotion: 'reduce',
  permissions: ['clipboard-read', 'clipboard-write'],
});

const BLACK = [0, 0, 0];
const viewport = (page) => page.locator('[data-viewport]');
const alert = (page, text) => page.getByRole('alert').filter({ hasText: text });
const sceneRow = (page, name) => page.locator('[data-scene]').getByLabel(name, { exact: true }).first();

async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+V');
}

test('a GBK shader and a UTF-16 include open as tabs, with their comments', async ({ page }) => {
  await openPlayground(page);
  const gbk = Buffer.from(`// \xd1\xd5\xc9\xab\r\n${shaderOf('tint()', '#include "../Lib/Tint.cginc"')}`, 'latin1');
  const utf16 = Buffer.from('\ufeff// 蓝色\nfloat4 tint() { return float4(0, 0, 1, 1); }', 'utf16le');
  await openFiles(page, fileOf('Tint.cginc', utf16), fileOf('Water.shader', gbk));
  await expectPicture(page, BLUE);
  await expect(page.locator('.file-tab')).toHaveText(['Water.shader', 'Tint.cginc']);
  await expect(editor(page)).toContainText('// 颜色');
  await press(page, 'Tint.cginc');
  await expect(editor(page)).toContainText('// 蓝色');

  await dropFiles(editor(page), fileOf('Tint.cginc', 'float4 tint() { return float4(1, 0, 0, 1); }'));
  await expectPicture(page, RED);
  await press(page, 'Undo');
  await expectPicture(page, BLUE);
  expect(await savedTitles(page)).toEqual(['Test']);
});

test('an include is added, renamed and removed', async ({ page }) => {
  expect(await openPlayground(page, shaderOf('float4(0, 1, 0, 1)', '#include "Mine.cginc"'))).toBe('error');
  await press(page, 'Add an include file');
  await press(page, 'Add');
  await press(page, 'Rename or remove this file');
  await page.getByLabel('File name').fill('Mine.cginc');
  await page.keyboard.press('Enter');
  await expectPicture(page, GREEN);
  await press(page, 'Rename or remove this file');
  await press(page, 'Remove file');
  await expect(alert(page, 'Mine.cginc')).toBeVisible();
  await press(page, 'Undo');
  await expect(page.locator('html')).toHaveAttribute('data-state', 'ready');
});

test('pasted text runs, or is told what is wrong with it', async ({ page }) => {
  await openPlayground(page);
  await paste(page, `Try:\n\`\`\`hlsl\n${shaderOf('float4(0,\u00a00, 1, 1)')}\`\`\``);
  await expectPicture(page, BLUE);
  await expect(editor(page)).not.toContainText('```');
  await paste(page, 'void mainImage(out vec4 c, vec2 p) { c = vec4(1); }');
  await expect(alert(page, 'Shadertoy')).toBeVisible();

  await page.locator('.monaco-editor .view-lines').first().click();
  await page.keyboard.press('ControlOrMeta+A');
  await paste(page, shaderOf('float4（1， 0， 0， 1）'));
  await alert(page, 'full-width').getByRole('button', { name: 'Fix' }).click();
  await expectPicture(page, RED);
});

test('an image fills the property that it is dropped on', async ({ page }) => {
  await openPlayground(page, shaderOf('tex2D(_Mask, 0.5)'));
  await dropFiles(page.locator('[data-property=_Mask]').first(), await pngOf(RED));
  await expectPicture(page, RED);
});

test('a model replaces the mesh, also as a .gltf with its .bin', async ({ page }) => {
  const belowQuad = [0.5, 0.8];
  await openPlayground(page);
  await expectPicture(page, BLACK, belowQuad);
  await dropFiles(viewport(page), fileOf('triangle.obj', TRIANGLE));
  await expectPicture(page, GREEN, belowQuad);

  const pointingDown = new Float32Array([-1, 1, 0, 1, 1, 0, 0, -1, 0]);
  const gltf = (uri) =>
    JSON.stringify({
      asset: { version: '2.0' },
      scenes: [{ nodes: [0] }],
      nodes: [{ mesh: 0 }],
      meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
      accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: 'VEC3', min: [-1, -1, 0], max: [1, 1, 0] }],
      bufferViews: [{ buffer: 0, byteLength: 36 }],
      buffers: [{ uri, byteLength: 36 }],
    });
  await dropFiles(viewport(page), fileOf('a.gltf', gltf('my%20shape.bin')));
  await expect(alert(page, 'Open both files together')).toBeVisible();
  await dropFiles(
    viewport(page),
    fileOf('a.gltf', gltf('my%20shape.bin')),
    fileOf('my shape.bin', pointingDown.buffer),
  );
  await expectPicture(page, BLACK, [0.4, 0.8]);
  await expectPicture(page, GREEN, [0.4, 0.2]);
  expect(await settled(page)).toBe('ready');
});

test('a bad or huge file is refused by name, and changes nothing', async ({ page }) => {
  await openPlayground(page);
  for (const [file, message] of [
    [fileOf('torn.png', 'not an image', 'image/png'), 'damaged'],
    [await pngOf(RED, 'wide.png', 9000), '8192'],
    [fileOf('empty.obj', '# nothing'), 'empty.obj has no triangles'],
    [fileOf('torn.sketch.json', '{"version": 1, "ma'), 'torn.sketch.json is damaged'],
    [fileOf('<b>song.mp3', new Uint8Array(64)), '<b>song.mp3 is not a shader'],
    [fileOf('Long.shader', GREEN_SHADER.padEnd(2_000_001)), 'Long.shader is too large'],
  ]) {
    await openFiles(page, file);
    await expect(alert(page, message)).toBeVisible();
  }
  await expectPicture(page, GREEN);
  expect(await savedTitles(page)).toEqual([]);
});

test('the scene panel moves the object, changes the world and attaches a script', async ({ page }) => {
  await openPlayground(page, shaderOf('0.5 * _Amount'));
  await expectPicture(page, [128, 128, 128]);
  await sceneRow(page, 'Colour space').selectOption('Linear');
  await expectPicture(page, [188, 188, 188]);
  await sceneRow(page, 'Attach pulse').selectOption('_Amount');
  await expectPicture(page, BLACK);
  await sceneRow(page, 'Attach pulse').selectOption('None');
  await expectPicture(page, [188, 188, 188]);
  await sceneRow(page, 'Position y').fill('0.7');
  await expectPicture(page, BLACK);
  await sceneRow(page, 'Mesh').selectOption('Capsule');
  await expectPicture(page, [188, 188, 188]);
  await press(page, 'Add a light');
  await sceneRow(page, 'MSAA').uncheck();
  await page.reload();
  await expect(sceneRow(page, 'MSAA')).not.toBeChecked();
  await press(page, 'Remove this light');
  await expect(sceneRow(page, 'Intensity')).toBeHidden();
});

test('every template runs without a message', async ({ page }) => {
  await page.goto('/playground/');
  await loaded(page);
  await press(page, 'New');
  const cards = page.locator('.template-list a');
  await cards.first().waitFor();
  const addresses = await cards.evaluateAll((links) => links.map((link) => link.href));
  await cards.last().click();
  await expect(page.locator('.file-tab')).toHaveText('UrpLit.shader');
  for (const address of addresses) {
    await page.evaluate(() => (document.documentElement.dataset.state = 'busy'));
    await page.goto(address);
    expect(await settled(page), address).toBe('ready');
    await expect(page.locator('[data-messages]')).toBeEmpty();
  }
});

test('a template’s controls are labelled in the page’s language', async ({ page }) => {
  const labels = page.locator('[data-controls] .form-label');
  await page.goto('/zh/playground/#template=lit');
  await expect(labels).toHaveText(['色调', '纹理', '光泽度']);
  await page.goto('/playground/#template=lit');
  await expect(labels).toHaveText(['Tint', 'Texture', 'Gloss']);
});
