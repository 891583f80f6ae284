import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileText, passOf, shaderOf } from '../test-shaders';
import { compileHlsl, VERTEX } from './test-program';

const SHARED = `CGINCLUDE
#define TWICE(x) ((x) * 2)
float4 tint;
float ignored = 1;
static float table[2] = { 1, 2 };
cbuffer Material { float gain; }
struct Box { float side; float area() { return side * side; } };
float first(float x) { return TWICE(x) + table[1 - 1]; } /* one
two */
float unreached(float x) { return pow(x, 2) * gain; }
float later(float x);
float second(float x) { Box b = { x }; return later(b.area()); }
ENDCG`;
const SHADER = shaderOf(
  [
    SHARED,
    passOf('', 'float later(float x) { tint.x = 0; table[0] = x; return x; }', 'tint * second(first(1))'),
    passOf('', 'float later(float x) { return -x; }', 'tint * second(first(2))'),
  ].join('\n'),
);
const SCRAPS = ['', '', ' ', '\n', '3', 'x', ';', '}', '{', '[', '/*', '*/', '//', '\\', '"', '\n#define gain 2\n'];

test('a compile that follows others gives what a first compile does', async () => {
  const edit = fc.tuple(fc.noBias(fc.nat(SHADER.length)), fc.nat(1), fc.constantFrom(...SCRAPS), fc.boolean());
  let run = 0;
  const holds = async (edits) => {
    for (const [at, removed, scrap, traced] of edits) {
      const text = SHADER.slice(0, at) + scrap + SHADER.slice(at + removed);
      const rest = traced ? { probe: { kind: 'trace' } } : {};
      const following = JSON.stringify(await compileText(text, rest));
      const main = `Fresh${run++}.shader`;
      const fresh = JSON.stringify(await compileText('', { ...rest, main, files: { [main]: text } }));
      expect(following, text).toBe(fresh.replaceAll(main, 'Test.shader'));
    }
  };
  await fc.assert(fc.asyncProperty(fc.array(edit, { minLength: 2, maxLength: 5 }), holds), {
    numRuns: Number(process.env.RUNS ?? 100),
  });
});

test('what one pass does with shared code leaves the other alone', async () => {
  const { passes, diagnostics } = await compileText(SHADER);
  const [writing, reading] = passes.map(({ program }) => program.fragment.glsl);
  expect(diagnostics.map(({ code }) => code)).toEqual(['uniform-initialiser']);
  expect([writing, reading].map((glsl) => glsl.includes('uniform vec4 tint;'))).toEqual([false, true]);
  expect([writing, reading].map((glsl) => glsl.includes('const float[2] table'))).toEqual([false, true]);
  expect([writing, reading].map((glsl) => glsl.includes('return -x;'))).toEqual([false, true]);
});

test('only the declarations from an edit on are checked again', () => {
  const bodiesWith = (value) => {
    const text = `#define ONE 1\nfloat above() { return ONE; }\n${VERTEX}\nfloat4 frag() : SV_Target { return ${value}; }`;
    return compileHlsl(text).analysis.globals.map(({ body }) => body);
  };
  const [before, after] = [bodiesWith(1), bodiesWith(2)];
  expect(after.map((body, k) => body === before[k])).toEqual([true, true, false]);
});

test('a function that nothing reaches reports an error that an edit above it causes', async () => {
  await compileText(SHADER);
  const { diagnostics } = await compileText(SHADER.replace('float gain;', 'float loss;'));
  expect(diagnostics.at(-1)).toMatchObject({ code: 'unknown-variable', args: ['gain'] });
});
