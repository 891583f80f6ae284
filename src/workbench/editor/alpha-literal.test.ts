import { expect, test } from 'vitest';
import { coloursIn } from '../../compiler/service/colours';
import { alphaLiteral } from './alpha-literal';

test.each([
  ['_Color ("Tint", Color) = (1,0.5,0,.25)', ['.25']],
  ['return lerp(fixed4(1, 0, 0, 1), half4(0, 0, 1 , 0.5h ), t);', ['1', '0.5h']],
  ['return float4(fixed3(1, 0, 0), 1);', [undefined]],
  ['return fixed4(1, 0, 0, alpha);', [undefined]],
  ['return fixed4(1, 0, 0, 1 - rim);', [undefined]],
])('%s has the alphas %o', (line, expected) => {
  const alphas = coloursIn(line).map(({ head }) => alphaLiteral(line, head));
  expect(alphas.map((alpha) => alpha && line.slice(alpha.start, alpha.end))).toEqual(expected);
});
