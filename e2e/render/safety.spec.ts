import { pixelsOf } from '../support/pixels';
import { openSketch, settled, sketchOf } from '../support/sketches';
import { expect, test } from '../support/test';
import { expectColourAt, open, selectCode } from '../workbench/support';
import { draw, filled, GREEN, grey, imageOf, pass, RED, refusalOf, shader, SMALL } from './scenes';

test.use(SMALL);

const WHOLE_VIEW = { scale: [9, 9, 1] };
const lineOf = (source, text) => source.slice(0, source.indexOf(text)).split('\n').length;

/** Keeps each context in `contexts`, and counts the GL objects that are made and alive. */
function watchGl(page) {
  return page.addInitScript(() => {
    const { getContext } = OffscreenCanvas.prototype;
    Object.assign(window, { contexts: [], made: {}, alive: {} });
    OffscreenCanvas.prototype.getContext = function (kind, options) {
      const context = getContext.call(this, kind, options);
      if (kind === 'webgl2') window.contexts.push(context);
      return context;
    };
    const gl = WebGL2RenderingContext.prototype;
    for (const kind of ['Program', 'Texture']) {
      const [create, remove] = [gl[`create${kind}`], gl[`delete${kind}`]];
      window.made[kind] = window.alive[kind] = 0;
      gl[`create${kind}`] = function () {
        window.made[kind]++;
        window.alive[kind]++;
        return create.call(this);
      };
      gl[`delete${kind}`] = function (object) {
        window.alive[kind]--;
        remove.call(this, object);
      };
    }
  });
}

test('a loop without end is reported at its line, even in a large viewport', async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  const endless = shader(pass('float sum = 0;\nwhile (sum < 2) sum = sin(sum + i.uv.x);\nreturn sum;'));
  const message = await refusalOf(page, endless, WHOLE_VIEW);
  expect(message).toContain('still running');
  expect(message).toContain(`${lineOf(endless, 'while')}`);

  const inVertexStage = shader(filled(RED)).replace('return o;', 'while (o.uv.x < 2) o.uv.x = sin(o.uv.x);\nreturn o;');
  expect(await refusalOf(page, inVertexStage, { mesh: 'sphere' })).toContain('still running');

  const inACorner = shader(pass('float sum = 0; while (i.uv.x > 0.9 && sum < 2) sum = sin(sum + i.uv.x); return sum;'));
  expect(await refusalOf(page, inACorner)).toContain('still running');
});

test('a loop under thousands of screen-filling triangles is drawn small', async ({ page }) => {
  const heaped = shader(pass('float sum = _Time.y; for (int k = 0; k < 200; k++) sum = sin(sum + k); return sum + 2;'))
    .replace('appdata_full v', 'appdata_full v, uint id : SV_VertexID')
    .replace('UnityObjectToClipPos(v.vertex)', 'float4((id << 1 & 2) * 2.0 - 1, 1 - 2.0 * (id & 2), 0, 1)');
  expect(await openSketch(page, sketchOf(heaped, { mesh: 'sphere', time: undefined }))).toBe('ready');
  await expectColourAt(page, [0, 0], [255, 255, 255]);
});

test('a long loop runs to its end, and the picture ends up sharp', async ({ page }) => {
  const counting = (turns) =>
    shader(
      pass(`float sum = 0; for (int k = 0; k < ${turns}; k++) sum += step(0, i.uv.x + sin(k) + 1);
      return float4(sum / ${2 * turns}, fmod(floor(i.pos.x), 2), 0, 1);`),
    );
  await page.setViewportSize({ width: 100, height: 100 });
  const picture = await draw(page, counting(5000), WHOLE_VIEW);
  expect(picture.count((red, green) => Math.abs(red - 127.5) < 1 && green === 255)).toBe(100 * 50);

  await page.setViewportSize({ width: 12, height: 12 });
  expect((await draw(page, counting(200_000), WHOLE_VIEW)).at()[0]).toBeCloseTo(127.5, -0.3);
});

test('a lost context comes back with its textures and targets', async ({ page }) => {
  await watchGl(page);
  const source = shader(pass('return tex2D(_Map, i.uv);', '', 'sampler2D _Map;'), {
    properties: '_Map ("", 2D) = "" {}',
  });
  const properties = { _Map: await imageOf(1, 1, () => [0, 255, 0, 255]) };
  (await draw(page, source, { msaa: false }, { properties })).shows(GREEN);

  await page.evaluate(() => window.contexts[0].getExtension('WEBGL_lose_context').loseContext());
  await page.setViewportSize({ width: 100, height: 100 });
  await expect(page.locator('canvas')).toHaveAttribute('width', '100');
  expect((await pixelsOf(page)).at(50, 50)).toEqual([0, 255, 0]);
  expect(await page.evaluate(() => window.contexts.length)).toBe(2);
});

test("the driver's refusal is shown at the reader's line", async ({ page }) => {
  await page.addInitScript(() => {
    const { shaderSource } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.shaderSource = function (object, text) {
      shaderSource.call(this, object, text.replace('tanh(', 'unknownToTheDriver('));
    };
  });
  const source = shader(pass('float a = i.uv.x;\nfloat b = tanh(a);\nreturn b;'));
  const message = await refusalOf(page, source);
  expect(message).toContain('unknownToTheDriver');
  expect(message).toContain(`${lineOf(source, 'tanh')}`);

  const tooMany = shader(pass('return _Many[(int)(i.uv.x * 9000)];', '', 'float4 _Many[9000];'));
  expect(await refusalOf(page, tooMany)).toContain('driver');
});

test('the page does not wait for the driver in the task that hands it a long program', async ({ page }) => {
  await page.addInitScript(() => {
    const { prototype } = WebGL2RenderingContext;
    const { linkProgram, getProgramParameter, getExtension } = prototype;
    let justLinked = false;
    prototype.getExtension = function (name) {
      return name === 'KHR_parallel_shader_compile' ? null : getExtension.call(this, name);
    };
    prototype.linkProgram = function (program) {
      justLinked = true;
      setTimeout(() => (justLinked = false));
      linkProgram.call(this, program);
    };
    prototype.getProgramParameter = function (...args) {
      window.waited ||= justLinked;
      return getProgramParameter.apply(this, args);
    };
  });
  const sums = 'sum += 0.001 * i.uv.x - 0.001 * i.uv.x;\n'.repeat(400);
  (await draw(page, shader(pass(`float sum = 0;\n${sums}return sum + 0.2;`)))).shows(grey(0.2));
  expect(await page.evaluate(() => window.waited)).toBe(false);
});

test('among hundreds of numbers, one under the caret changes without a link', async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await watchGl(page);
  const sums = 'sum += 0.001 * i.uv.x - 0.001 * i.uv.x;\n'.repeat(150);
  await open(page, '/playground/', shader(pass(`float sum = 0;\n${sums}return sum + 0.2;`)));
  await selectCode(page, 'sum + 0.');
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => page.evaluate(() => window.made.Program)).toBe(2);
  await page.keyboard.press('6');
  await expectColourAt(page, [0, 0], [158, 158, 158]);
  await settled(page);
  expect(await page.evaluate(() => window.made.Program)).toBe(2);
});

test('a changed number links nothing, and programs and textures level off', async ({ page }) => {
  await watchGl(page);
  await draw(page, shader(filled(grey(0.25))));
  const before = await page.evaluate(() => window.made.Program);
  (await draw(page, shader(filled(grey(0.75))))).shows(grey(0.75));
  expect(await page.evaluate(() => window.made.Program)).toBe(before);

  const many = async (round) => {
    const passes = Array.from({ length: 50 }, (_, k) =>
      pass(`return _Own${round}x${k};`, 'ZTest Never', `float _Own${round}x${k};`),
    );
    const maps = Array.from({ length: 12 }, (_, k) => `_Map${k}`);
    const reading = pass(`return ${maps.map((map) => `tex2D(${map}, i.uv)`).join('+')};`, '', `sampler2D ${maps};`);
    const images = await Promise.all(maps.map(async (map, k) => [map, await imageOf(1, 1, () => [round, k, 0, 255])]));
    await draw(
      page,
      shader(passes.join('') + reading),
      { position: [9, 0, 0] },
      { properties: Object.fromEntries(images) },
    );
    return page.evaluate(() => ({ ...window.alive }));
  };
  for (const round of [0, 1]) await many(round);
  expect(await many(3)).toEqual(await many(2));
});
