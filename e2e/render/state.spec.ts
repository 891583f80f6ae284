import { expect, test } from '../support/test';
import { BLACK, BLUE, draw, filled, GREEN, grey, pass, RED, shader, SMALL } from './scenes';

test.use(SMALL);

const [UNDER, OVER] = [
  [0.6, 0.4, 0.2, 0.25],
  [0.2, 0.5, 0.1, 0.5],
];

const BLENDS = {
  'Blend SrcAlpha OneMinusSrcAlpha': (source, target) => (source + target) / 2,
  'Blend DstColor SrcColor': (source, target) => 2 * source * target,
  'Blend OneMinusDstColor One': (source, target) => source * (1 - target) + target,
  'Blend DstAlpha OneMinusDstAlpha': (source, target) => 0.25 * source + 0.75 * target,
  'Blend One One BlendOp RevSub': (source, target) => Math.max(0, target - source),
  'Blend One One BlendOp Min': Math.min,
  'Blend One One BlendOp Max': Math.max,
};

test('blending follows its formula', async ({ page }) => {
  for (const [commands, formula] of Object.entries(BLENDS)) {
    await test.step(commands, async () => {
      const picture = await draw(page, shader(filled(UNDER) + filled(OVER, commands)));
      picture.shows([0, 1, 2].map((channel) => formula(OVER[channel], UNDER[channel])));
    });
  }
});

test("a shader's alpha never reaches the canvas, whether or not the frame goes through a target", async ({ page }) => {
  for (const scene of [{}, { msaa: false }, { colorSpace: 'linear' }]) {
    await draw(page, shader(filled([1, 0, 0, 0.25]) + filled([0, 1, 0, 0], 'ColorMask A')), scene);
    const pixels = await page.locator('[data-viewport] canvas').evaluate((canvas) => {
      const reader = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
      reader.drawImage(canvas, 0, 0);
      return [1, canvas.width / 2].map((place) => [...reader.getImageData(place, place, 1, 1).data]);
    });
    expect(pixels).toEqual([
      [0, 0, 0, 255],
      [255, 0, 0, 255],
    ]);
  }
});

test('a mask or a stencil holds for its own pass alone', async ({ page }) => {
  const passes = filled(grey(1), 'ColorMask B Stencil { Ref 1 Comp Never }') + filled(grey(0.5), 'ColorMask GB');
  (await draw(page, shader(passes + filled([0.25, 0.25, 0], 'Blend One One')))).shows([0.25, 0.75, 0.5]);
  (await draw(page, shader(filled(RED, 'ColorMask 0')), { background: BLUE })).shows(BLUE);
});

test('depth is tested, written and offset', async ({ page }) => {
  const objects = [{ source: shader(filled(RED), { tags: '"Queue" = "Background"' }), position: [0.5, 0, -1] }];
  const hidden = await draw(page, shader(filled(GREEN, 'ZTest Greater ZWrite Off') + filled(BLUE)), { objects });
  hidden.shows(GREEN, 0.25);
  hidden.shows(BLUE, -0.25);
  (await draw(page, shader(filled(GREEN, 'ZTest Always')), { objects })).shows(GREEN, 0.25);
  (await draw(page, shader(filled(RED) + filled(GREEN, 'ZTest Less')))).shows(RED);
  (await draw(page, shader(filled(RED) + filled(GREEN, 'ZTest Less Offset -1, -4')))).shows(GREEN);
});

test('front and back faces have their own stencil operations', async ({ page }) => {
  const count = filled(
    BLACK,
    'Cull Off ZWrite Off Stencil { Ref 4 PassFront IncrSat PassBack IncrSat CompBack Never FailBack Replace }',
  );
  const reveal = (value, colour) => filled(colour, `Cull Off Stencil { Ref ${value} Comp Equal }`);
  const source = shader(count + reveal(1, RED) + reveal(4, GREEN));
  (await draw(page, source)).shows(RED);
  (await draw(page, source, { rotation: [0, 180, 0] })).shows(GREEN);
});

test('state comes from properties', async ({ page }) => {
  const properties = '_Cull ("", Float) = 2 _Mask ("", Float) = 15 _Ref ("", Float) = 0 _Test ("", Float) = 4';
  const commands = 'Cull [_Cull] ColorMask [_Mask] ZTest [_Test] Stencil { Ref [_Ref] Comp Equal }';
  const source = shader(pass('return 1;', commands), { properties });
  const drawWith = (values) => draw(page, source, {}, { properties: values });
  (await drawWith({ _Mask: 4 })).shows(GREEN);
  (await drawWith({ _Cull: 1 })).shows(BLACK);
  (await drawWith({ _Ref: 3 })).shows(BLACK);
  (await drawWith({ _Test: 1 })).shows(BLACK);
});
