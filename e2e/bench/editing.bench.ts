import { mkdirSync } from 'node:fs';
import { boxOf } from '../editor/editor';
import { throughGlslang } from '../peers/glslang';
import { chapterShader } from '../workbench/support';
import { test } from './baselines';
import { FIRST_TERM, glowShader, openFloor, openOurs, openPeer, sizeOf, SIZES, TEN_TIMES, termFor } from './glow';
import { inTurns, report, ROUNDS } from './report';
import { longestStall, timedPage, toIdle, toPixel } from './stopwatch';

/** The compiler keeps what lies above an edit, so these are its worst and best cases. */
const PLACES = ['start', 'end'];

/** Each digit goes right after the point, so the number is new every time and plainly differs from the last. */
const digitFor = (round) => String((round % 2 ? 1 : 6) + (((round * round) >> 1) % 3));

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

async function caretAfter({ page, select }, text) {
  await select(text);
  await page.keyboard.press('ArrowRight');
}

for (const [size, extra] of SIZES) {
  test(`editing ${size}`, async ({ browser, baselines }) => {
    const ours = await openOurs(browser, glowShader(extra));
    const query = await sizeOf(ours.page);
    const peer = await openPeer(browser, `${baselines}/peer.html${query}`, extra);
    const floor = await openFloor(browser, `${baselines}/floor.html${query}`, extra);
    const fixed = await openFloor(browser, `${baselines}/floor.html${query}&fixed`, extra);
    const all = { Shaderwalk: ours, glslEditor: peer, floor, 'floor, with a fixed object': fixed };
    const race = (act, rounds) =>
      inTurns(
        mapValues(all, (contender) => (round) => act(contender, round)),
        rounds,
      );

    // A new term is put in, and the key that is timed turns its sign.
    const turnSign = (measure, firstTerm) => async (contender, round) => {
      const { page, select } = contender;
      const term = firstTerm + round;
      await select(term ? termFor(term - 1).replace('+', '-') : FIRST_TERM);
      await toPixel(page, () => page.keyboard.insertText(termFor(term)));
      await caretAfter(contender, 'shade +');
      await page.keyboard.press('Shift+ArrowLeft');
      return measure(page, () => page.keyboard.press('-'));
    };
    report(`Any other edit in ${size}, to pixel (${query.slice(1)})`, await race(turnSign(toPixel, 0)), 'floor');
    report(`The longest stall after such an edit`, await race(turnSign(longestStall, ROUNDS + 1), ROUNDS / 4), 'floor');

    for (const contender of Object.values(all)) await caretAfter(contender, 'float shade = 0.');
    const numbers = await race(async ({ page }, round) => {
      const lap = await toPixel(page, () => page.keyboard.press(digitFor(round)));
      await page.keyboard.press('ArrowLeft');
      return lap;
    });
    const { x, y } = await boxOf(ours.page, 'float shade = 0.', '0.');
    await ours.page.keyboard.press('Shift+End');
    await ours.page.keyboard.insertText('50;');
    await ours.page.mouse.move(x + 6, y);
    await ours.page.mouse.down();
    const drag = (round) =>
      toPixel(ours.page, () => ours.page.mouse.move(x + (round % 2 ? -20 - round : 30 + round), y));
    Object.assign(numbers, await inTurns({ 'Shaderwalk, dragged': drag }));
    await ours.page.mouse.up();
    report(`A number in ${size}, to pixel`, numbers, 'glslEditor');

    for (const contender of Object.values(all)) await caretAfter(contender, '// note');
    report(
      `A key in a comment of ${size}, until the page is free`,
      await race(({ page }) => toIdle(page, () => page.keyboard.press('x'))),
      'glslEditor',
    );
  });
}

test('the compiler alone', async ({ browser, baselines }, { outputDir }) => {
  const page = await timedPage(browser);
  await page.goto(`${baselines}/compiler.html`);
  const texts = {
    glow: glowShader(),
    'ten times the glow': glowShader(TEN_TIMES),
    ...Object.fromEntries(
      ['bottle/Bottle', 'alpha-test/Cutout', 'alpha-test/CutoutUrp'].map((name) => [
        name,
        chapterShader(`${name}.shader`),
      ]),
    ),
    'a Standard surface shader': `Shader "S" { SubShader { CGPROGRAM\n#pragma surface surf Standard
      struct Input { float3 worldPos; }; void surf(Input i, inout SurfaceOutputStandard o) { o.Albedo = i.worldPos; }\nENDCG } }`,
  };
  const time = (text, place) => () =>
    page.evaluate(([text, place]) => window.timeCompiler(text, place, 10), [text, place]);
  const fragment =
    'float4 c, g; float3 e; float4 frag(float3 w : TEXCOORD0, float3 n : TEXCOORD1) : SV_Target { return lerp(c, g, 1 - saturate(dot(normalize(n), normalize(e - w)))); }';
  mkdirSync(outputDir, { recursive: true });
  const glslang = () => {
    const start = performance.now();
    throughGlslang(fragment, outputDir);
    return { time: performance.now() - start };
  };
  for (const place of PLACES) {
    const contenders = {
      ...mapValues(texts, (text) => time(text, place)),
      'glslang + SPIRV-Cross, one stage': glslang,
    };
    report(`Our compiler, warm, after an edit at the ${place} of each program`, await inTurns(contenders), 'glow');
  }

  const session = await page.context().newCDPSession(page);
  const allocated = async (text, place) => {
    await session.send('HeapProfiler.startSampling', {
      samplingInterval: 256,
      includeObjectsCollectedByMajorGC: true,
      includeObjectsCollectedByMinorGC: true,
    });
    await time(text, place)();
    const total = ({ selfSize, children }) => children.reduce((sum, child) => sum + total(child), selfSize);
    return total((await session.send('HeapProfiler.stopSampling')).profile.head) / 10;
  };
  const length = texts['ten times the glow'].length / texts.glow.length;
  for (const place of PLACES) {
    const [usual, large] = [await allocated(texts.glow, place), await allocated(texts['ten times the glow'], place)];
    console.log(
      `  At the ${place}, ${length.toFixed(1)}× the text allocates ${(large / usual).toFixed(1)}× the memory (${(usual / 1e6).toFixed(1)} MB for the glow)`,
    );
  }
});
