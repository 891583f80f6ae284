import { expect } from '@playwright/test';
import { chapterNamed, expectShown } from '../course/chapters';
import { canvasOf, editorOf, pointAt, rowOf } from '../workbench/support';
import { test } from './baselines';
import { glowShader, openFloor, openOurs, sizeOf, SIZES } from './glow';
import { inTurns, report, ROUNDS } from './report';
import { timedPage, toFrame, toPixel, toText } from './stopwatch';

const ONE_FRAME = 'one frame in bare WebGL';

async function holdSlider(page, track) {
  await track.hover();
  await page.mouse.down();
  const { x, y, width, height } = await track.boundingBox();
  let moves = 0;
  return () => toPixel(page, () => page.mouse.move(x + width * (moves++ % 2 ? 0.2 : 0.8), y + height / 2));
}

async function openChapter(browser, slug) {
  const page = await timedPage(browser);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(`/chapters/${slug}/`);
  await editorOf(page).waitFor();
  return page;
}

for (const [size, extra] of SIZES)
  test(`sliders and the inspector in ${size}`, async ({ browser, baselines }) => {
    const { page } = await openOurs(browser, glowShader(extra).replace('* shade', '* _Strength / 5'));
    const floor = await openFloor(browser, `${baselines}/floor.html${await sizeOf(page)}`, extra);
    const frame = await holdSlider(floor.page, floor.page.locator('input'));
    const slider = await holdSlider(page, rowOf(page, '_Strength').locator('.lil-slider'));
    report(`A slider in ${size}`, await inTurns({ slider, [ONE_FRAME]: frame }), ONE_FRAME);
    await page.mouse.up();

    await page.getByRole('button', { name: 'Inspect a pixel' }).click();
    let clicks = 0;
    const click = (selector) => async () => {
      const place = await pointAt(page, 0.002 * ++clicks, clicks % 2 ? 0.1 : -0.05);
      await page.mouse.move(...place);
      return toText(page, selector, () => page.mouse.click(...place));
    };
    // Both are painted in one frame, but Monaco writes its lines only as that frame begins.
    const shown = { "in the inspector's table": click('.inspect-tables'), "in Monaco's lines": click('.inspect-note') };
    report(`Inspecting another pixel of ${size}`, await inTurns({ ...shown, [ONE_FRAME]: frame }), ONE_FRAME);
  });

test('steps', async ({ browser, baselines }) => {
  const chapter = await openChapter(browser, 'glow');
  const floor = await openFloor(browser, `${baselines}/floor.html${await sizeOf(chapter)}`);
  const lastStep = chapterNamed('glow').outline.data.steps.length - 1;
  const step = async (round) => {
    await chapter.locator(`[data-move="${Math.floor(round / lastStep) % 2 ? -1 : 1}"]`).focus();
    await chapter.waitForTimeout(1000);
    const lap = await toFrame(chapter, () => chapter.keyboard.press('Enter'));
    await chapter.waitForTimeout(1000);
    return lap;
  };
  const frame = await holdSlider(floor.page, floor.page.locator('input'));
  report('A step change', await inTurns({ Shaderwalk: step, [ONE_FRAME]: frame }), ONE_FRAME);
});

async function shake(page) {
  await page.mouse.move(...(await pointAt(page)));
  await page.mouse.down();
  await page.evaluate(() => window.recordFrames());
  for (const x of [0.1, -0.1, 0]) await page.mouse.move(...(await pointAt(page, x)), { steps: 8 });
  const frames = await page.evaluate(() => window.frameTimes);
  await page.mouse.up();
  // The liquid settles, so that it does not slow the other's turn.
  await expect.poll(() => page.evaluate(() => window.frameTimes.splice(0).length), { intervals: [500] }).toBe(0);
  return frames.map((time) => ({ time }));
}

test('dragging the bottle', async ({ browser, baselines }) => {
  const chapter = await openChapter(browser, 'bottle');
  await chapter.locator('[data-play]').click();
  const [framed, bare] = [await timedPage(browser), await timedPage(browser)];
  for (const page of [framed, bare]) await page.goto(`${baselines}/bottle.html${await sizeOf(chapter)}`);
  // Without a GPU, Chromium composites the whole window for every frame, and an empty one costs it less.
  const chapterAround = (await chapter.screenshot()).toString('base64');
  await framed.addStyleTag({ content: `html { background: url(data:image/png;base64,${chapterAround}) }` });
  const pages = { Shaderwalk: chapter, 'three.js by hand': framed, 'the same, on an empty page': bare };
  const contenders = Object.entries(pages).map(([name, page]) => [name, () => shake(page)]);
  report(
    'A frame of the dragged bottle',
    await inTurns(Object.fromEntries(contenders), ROUNDS / 4),
    'three.js by hand',
  );
});

test('the first frame', async ({ browser, baselines }) => {
  const sample = await openChapter(browser, 'glow');
  await expectShown(sample, 'finished');
  await canvasOf(sample).waitFor();
  const size = await sizeOf(sample);
  await sample.context().close();
  const cold = (address) => async () => {
    const page = await timedPage(browser);
    await page.waitForTimeout(500);
    await page.goto(address, { waitUntil: 'commit' });
    const { time } = await page.evaluate(() => window.lap);
    await page.context().close();
    return { time };
  };
  const chapters = ['glow', 'alpha-test', 'bottle'].map((slug) => [slug, cold(`/chapters/${slug}/`)]);
  const bare = ['sphere', 'bottle'].map((name) => [`three.js, one ${name}`, cold(`${baselines}/${name}.html${size}`)]);
  report(
    'First frame, cold',
    await inTurns(Object.fromEntries([...chapters, ...bare]), ROUNDS / 2),
    'three.js, one sphere',
  );
});
