import { FLOAT, FLOAT4, INT, VOID, type TextureType, type Type } from '../hlsl/types';
import { atom, call, typed, type Code, type Value } from './code';
import { convert } from './conversions';
import type { Unit } from './unit';

/** `tex2D` and its kin, and the methods of texture objects. Sampler states are already left out. */
export function emitTextureCall(unit: Unit, name: string, result: Type, args: Value[]): Code {
  if (name === '.GetDimensions') {
    const size = args
      .slice(1)
      .map(
        ({ type }, k) =>
          `${'bcd'[k]} = ${convert(unit, typed(atom(`ivec3(textureSize(a, 0)${isFlat(args) ? ', 1' : ''})[${k}]`), INT), type).text};`,
      );
    return unit.helper('dimensions', VOID, args, size.join(' '), 1);
  }
  const texel = name.startsWith('.') ? emitMethod(unit, name.slice(1), args) : emitSamplerFunction(unit, name, args);
  return convert(unit, typed(texel, /Cmp|Calculate/.test(name) ? FLOAT : FLOAT4), result);
}

const dimensionOf = (args: Value[]) => (args[0]?.type as TextureType).dimension;
const isFlat = (args: Value[]) => ['2D', 'Cube'].includes(dimensionOf(args));

function emitSamplerFunction(unit: Unit, name: string, args: Value[]): Code {
  const helper = (expression: string) => unit.helper(name, FLOAT4, args, `return ${expression};`);
  const place = name.startsWith('tex1D') ? 'vec2(b.x, 0.5)' : dimensionOf(args) === '2D' ? 'b.xy' : 'b.xyz';
  if (args.length === 4) return call('textureGrad', ...args);
  if (name === 'tex1D') return helper('texture(a, vec2(b, 0.5))');
  if (name.endsWith('lod')) return helper(`textureLod(a, ${place}, b.w)`);
  if (name.endsWith('bias')) return helper(`texture(a, ${place}, b.w)`);
  if (name === 'texCUBEproj') return helper('texture(a, b.xyz / b.w)');
  return call(name.endsWith('proj') ? 'textureProj' : 'texture', ...args);
}

const SAMPLING: Record<string, { glsl: string; count: number }> = {
  Sample: { glsl: 'texture', count: 2 },
  SampleBias: { glsl: 'texture', count: 3 },
  SampleLevel: { glsl: 'textureLod', count: 3 },
  SampleGrad: { glsl: 'textureGrad', count: 4 },
};

function emitMethod(unit: Unit, method: string, args: Value[]): Code {
  const sampling = SAMPLING[method];
  if (sampling?.count === args.length) return call(sampling.glsl, ...args);
  if (sampling) {
    // GLSL wants its offsets constant, so the coordinate is moved instead.
    const [offset, level] = sampling.count === 2 ? ['c', ''] : ['d', ', c'];
    const steps = { '2D': `vec2(${offset})`, '2DArray': `vec3(${offset}, 0)`, '3D': `vec3(${offset})`, Cube: '' }[
      dimensionOf(args)
    ];
    const size = `${isFlat(args) ? 'vec2' : 'vec3'}(textureSize(a, 0))`;
    return unit.helper(method, FLOAT4, args, `return ${sampling.glsl}(a, b + ${steps} / ${size}${level});`);
  }
  if (method.startsWith('Gather')) return emitGather(unit, method, args);
  if (method.startsWith('Calculate')) return emitLevelOfDetail(unit, method, args);
  if (method === 'Load')
    return unit.helper(method, FLOAT4, args, `return texelFetch(a, ${isFlat(args) ? 'b.xy, b.z' : 'b.xyz, b.w'});`);
  return unit.helper('compare', FLOAT, args, 'return step(c, textureLod(a, b, 0.0).r);');
}

/** One channel of the four texels around a point, in Direct3D's order. */
function emitGather(unit: Unit, method: string, args: Value[]): Code {
  const channel = method.charAt('Gather'.length).toLowerCase() || 'r';
  const texels = ['0, 1', '1, 1', '1, 0', '0, 0'].map(
    (step) => `textureLod(a, (p + vec2(${step})) / size, 0.0).${channel}`,
  );
  const corner = 'vec2 size = vec2(textureSize(a, 0)); vec2 p = floor(b * size - 0.5) + 0.5;';
  return unit.helper(method, FLOAT4, args, `${corner} return vec4(${texels.join(', ')});`);
}

function emitLevelOfDetail(unit: Unit, method: string, args: Value[]): Code {
  const level = 'log2(max(length(dFdx(b)), length(dFdy(b))))';
  const size = dimensionOf(args).startsWith('2D') ? 'vec2(textureSize(a, 0))' : 'float(textureSize(a, 0).x)';
  const result = method.endsWith('Unclamped') ? level : `clamp(${level}, 0.0, floor(log2(float(textureSize(a, 0).x))))`;
  return unit.helper(method, FLOAT, args, `b *= ${size}; return ${result};`);
}
