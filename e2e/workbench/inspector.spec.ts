import { expect, test } from '../support/test';
import { canvasOf, chapterShader, editorOf, open, passOf, pointAt, selectCode, shaderOf } from './support';

// Monaco holds only the lines that are in view.
test.use({ viewport: { width: 1366, height: 1400 } });

async function inspect(page, source, scene, rest) {
  await open(page, '/playground/', source, scene, rest);
  await editorOf(page).waitFor();
  await page.getByRole('button', { name: 'Inspect a pixel' }).click();
  await page.getByLabel('All digits').check();
}

/** Picks a pixel, and gives where its centre is from the middle, in picture heights. */
async function pick(page, x, y) {
  const readout = page.getByText(/^Pixel \d/);
  const before = await readout.textContent();
  await page.mouse.click(...(await pointAt(page, x, y)));
  await expect(readout).not.toHaveText(before);
  const [column, row] = (await readout.textContent()).match(/\d+/g).map(Number);
  const [width, height] = await canvasOf(page).evaluate((canvas) => [canvas.width, canvas.height]);
  return [(column + 0.5 - width / 2) / height, (height / 2 - row - 0.5) / height];
}

const notes = async (page) =>
  (await page.locator('.inspect-note').allTextContents()).join('').replaceAll('\u00a0', ' ');
const noted = (page, name) => expect.poll(async () => parseFloat((await notes(page)).split(`${name} = `).at(-1)));

test("the glow's alpha is |n·v| to the power of _Strength, and follows the slider", async ({ page }) => {
  const scene = { mesh: 'sphere', camera: { orthographicSize: 1.25 } };
  await inspect(page, chapterShader('glow/Glow.shader'), scene, { properties: { _GlowRange: 0.5, _Strength: 3 } });
  const [x, y] = (await pick(page, 0.28, 0)).map((share) => share * 2.5);
  // The far side of a shell of radius 1, seen from (0, 0, -4).
  const z = Math.sqrt(1 - x * x - y * y);
  const facing = (1 + 4 * z) / Math.hypot(x, y, z + 4);
  await noted(page, 'alpha').toBeCloseTo(facing ** 3, 2);
  await page.getByLabel('_Strength').fill('5');
  await noted(page, 'alpha').toBeCloseTo(facing ** 5, 2);

  const row = page.getByRole('row', { name: /Shell/ });
  const [output, blended] = (await row.getByRole('cell').allTextContents()).map((text) =>
    text.match(/[\d.]+/g).map(Number),
  );
  expect(blended[0]).toBeCloseTo(output[0] * output[3], 2);
});

test("the bottle's depth is the level less the pixel's height", async ({ page }) => {
  const scene = { mesh: 'bottle', camera: { orthographicSize: 1.25 } };
  await inspect(page, chapterShader('bottle/Bottle.shader'), scene, { properties: { _Height: 0.5 } });
  const [, y] = await pick(page, 0.05, -0.2);
  await page.getByRole('button', { name: /Liquid · front/ }).click();
  await noted(page, 'depth').toBeCloseTo(0 - 2.5 * y, 3);
  await page.getByLabel('_Height').fill('0.75');
  await noted(page, 'depth').toBeCloseTo(0.5 - 2.5 * y, 3);
});

test('a clipped texel names its clip, and the code after it is dimmed', async ({ page }) => {
  const body =
    'float4 texel = tex2D(_Tex, i.uv);\nclip(i.uv.y + 1);\nclip(texel.a - 0.6);\nfloat4 lit = texel * 2;\nreturn lit;';
  const source = shaderOf(passOf(body, { declarations: 'sampler2D _Tex;' }), '_Tex ("Tex", 2D) = "gray" {}');
  await inspect(page, source);
  const line = source.split('\n').indexOf('clip(texel.a - 0.6);') + 1;
  await expect(page.getByText(`clipped on line ${line}`)).toBeVisible();
  await expect
    .poll(async () => parseFloat((await notes(page)).match(/(-[\d.]+) ✂/)?.[1]))
    .toBeCloseTo(128 / 255 - 0.6, 6);
  await expect(editorOf(page).locator('.view-line:has(.inspect-unrun)')).toHaveText([/lit.=.texel/, /return.lit/]);

  await page.getByRole('combobox', { name: '_Tex' }).selectOption('white');
  await expect.poll(() => notes(page)).toContain('lit = (2, 2, 2, 2)');
  await expect(page.locator('.inspect-unrun')).toHaveCount(0);
});

test('a loop shows the chosen turn, at full precision, through time and edits', async ({ page }) => {
  const body =
    'float sum = 1e-7;\nfloat now = _Time.y;\nfor (int k = 1; k <= 4; k++) {\nif (k > 2)\nsum += k * 0.25;\n}\nreturn sum + now;';
  await inspect(page, shaderOf(passOf(body)));
  await noted(page, 'sum').toBe(1.7500001);
  await page.getByRole('slider', { name: 'Loop on line' }).fill('3');
  await noted(page, 'sum').toBe(0.7500001);
  await page.getByRole('slider', { name: 'Loop on line' }).fill('1');
  await expect(editorOf(page).locator('.view-line:has(.inspect-unrun)')).toHaveText([/sum.\+=/]);

  await page.getByRole('slider', { name: 'Time' }).fill('2.5');
  await noted(page, 'now').toBe(2.5);
  await selectCode(page, '_Time.y');
  await page.keyboard.type('_Time.z');
  await noted(page, 'now').toBe(5);
});

test('lines that were out of view when the pin moved have its numbers too', async ({ page }) => {
  await inspect(
    page,
    shaderOf(passOf(`float across = i.uv.x;${'\n'.repeat(150)}float again = across;\nreturn again;`)),
  );
  await pick(page, -0.25, 0);
  const [x] = await pick(page, 0.25, 0);
  await noted(page, 'across').toBeCloseTo(x + 0.5, 3);
  await expect(editorOf(page)).not.toContainText('again');
  await selectCode(page, 'float again');
  await noted(page, 'again').toBeCloseTo(x + 0.5, 3);
});

test('inputs are listed, the keys move the pin, and closing leaves no notes', async ({ page }) => {
  await inspect(page, shaderOf(passOf('return float4(i.uv, 0, 1);')));
  const [x, y] = await pick(page, -0.25, 0.25);
  const uv = async () =>
    (await page.getByRole('row', { name: 'i.uv' }).getByRole('cell').textContent()).match(/[\d.]+/g).map(Number);
  expect(await uv()).toEqual([expect.closeTo(x + 0.5, 3), expect.closeTo(y + 0.5, 3)]);
  await page.getByRole('button', { name: 'Inspected pixel' }).press('Shift+ArrowRight');
  await expect.poll(async () => (await uv())[0]).toBeGreaterThan(x + 0.505);
  await page.keyboard.press('Escape');
  await expect(page.locator('.inspect-note')).toHaveCount(0);
});
