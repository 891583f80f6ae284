// Inputs near the limits. Work that grows with the square of their size would run out of time.
import { expect, test } from 'vitest';
import { HLSL_LIMITS } from './hlsl/limits';
import { diagnose } from './service/diagnose';
import { compileText, errorsOf, passOf, shaderOf } from './test-shaders';

const repeated = (count, line) => Array.from({ length: count }, (_, k) => line(k)).join('\n');
const hintsIn = (text) => diagnose({ main: 'Test.shader', files: { 'Test.shader': text } });

test('many locals of one name each get their own', async () => {
  const many = `float many() { ${repeated(50_000, () => '{ float a; }')} return 1; }`;
  const { passes } = await compileText(shaderOf(passOf('', many, 'many()')));
  expect(passes[0].program.fragment.glsl).toContain('float a_50000;');
});

test('the largest table gets its hints', async () => {
  const table = `static const float T[] = { ${repeated(HLSL_LIMITS.components, (k) => `${k - 1},`)} };`;
  const found = await hintsIn(shaderOf(passOf('', table, 'pow(T[0], 0.5)')));
  expect(found.map(({ code }) => code)).toEqual(['pow-of-negative']);
});

test('an unknown name is reported after any number of warnings', async () => {
  const warned = repeated(300, (k) => `float u${k} = 1;`);
  expect(await errorsOf(shaderOf(passOf('', warned, 'nothing')))).toEqual([['unknown-variable', 'nothing']]);
});
