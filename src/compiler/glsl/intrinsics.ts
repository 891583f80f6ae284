import {
  BOOL,
  INT,
  isFloat,
  isMatrix,
  isScalar,
  numeric,
  VOID,
  withBase,
  type NumericType,
  type Type,
} from '../hlsl/types';
import { atom, call, infix, typed, upTo, type Code, type Value } from './code';
import { byRows, convert, convertNumeric, partsOf } from './conversions';
import { byComponent, remainder } from './operators';
import { numericName, type Unit } from './unit';

const RENAMED: Record<string, string> = {
  atan2: 'atan',
  frac: 'fract',
  lerp: 'mix',
  round: 'roundEven',
  rsqrt: 'inversesqrt',
  ddx: 'dFdx',
  ddx_coarse: 'dFdx',
  ddx_fine: 'dFdx',
  ddy: 'dFdy',
  ddy_coarse: 'dFdy',
  ddy_fine: 'dFdy',
};

/** Bodies of helpers. T is the type of the first argument. */
const WRITTEN_OUT: Record<string, string> = {
  dst: 'return vec4(1.0, a.y * b.y, a.z, b.w);',
  ldexp: 'return a * exp2(b);',
  lit: 'return vec4(1.0, max(a, 0.0), a < 0.0 || b < 0.0 ? 0.0 : pow(b, c), 1.0);',
  log10: 'return log2(a) * 0.30102999566;',
  mad: 'return a * b + c;',
  rcp: 'return 1.0 / a;',
  // GLSL leaves edges in falling order undefined, and shaders often rely on them.
  smoothstep: 'T t = clamp((c - a) / (b - a), 0.0, 1.0); return t * t * (3.0 - 2.0 * t);',
};

/** Bodies of helpers that take one unsigned scalar. */
const BIT_WORK: Record<string, string> = {
  countbits: 'uint n = 0u; for (; a != 0u; a &= a - 1u) n++; return n;',
  reversebits: 'uint r = 0u; for (int k = 0; k < 32; k++) r |= (a >> k & 1u) << (31 - k); return r;',
  firstbitlow: 'for (uint k = 0u; k < 32u; k++) if ((a >> k & 1u) != 0u) return k; return ~0u;',
  firstbithigh: 'uint k = ~0u; for (; a != 0u; a >>= 1) k++; return k;',
};

/** Intrinsics on numbers. Those on textures are in textures.ts. */
export function emitIntrinsic(unit: Unit, name: string, result: Type, args: Value[]): Code {
  const [first = typed(atom(''), INT), second = first] = args;
  const type = first.type as NumericType;
  if (result.kind === 'numeric' && isMatrix(result) && name !== 'mul' && name !== 'transpose') {
    return byRows(result, args, (row, rows) => emitIntrinsic(unit, name, row, rows));
  }
  const written = WRITTEN_OUT[name];
  if (written) return unit.helper(name, result, args, written.replace('T', numericName(type)));
  const componentwise = (expression: (at: string) => string) =>
    unit.helper(name, result, args, byComponent(result as NumericType, expression));
  const store = (index: number, text: string) =>
    `${'abc'[index]} = ${convert(unit, typed(atom(text), type), args[index]?.type ?? type).text};`;

  const bitWork = BIT_WORK[name];
  if (bitWork) {
    const helper = `${name}Of`;
    unit.helper(helper, numeric('uint'), [typed(first, numeric('uint'))], bitWork);
    // For a negative number the highest bit that counts is the highest zero.
    const operand = (at: string) =>
      name === 'firstbithigh' && type.base === 'int' ? `a${at} ^ a${at} >> 31` : `a${at}`;
    return componentwise((at) => `${type.base}(sw_${helper}(uint(${operand(at)})))`);
  }
  switch (name) {
    case 'saturate':
      return call('clamp', first, atom('0.0'), atom('1.0'));
    case 'fmod':
      return remainder(unit, type, args);
    case 'abs':
      return type.base === 'uint' ? first : call(name, first);
    case 'sign': {
      const floats = withBase(type, 'float');
      return convert(unit, typed(call(name, convert(unit, first, floats)), floats), result);
    }
    case 'dot':
      return isFloat(type)
        ? call(name, ...args)
        : unit.helper(name, result, args, `return ${sumOfProducts(unit, type)};`);
    case 'mul':
      if (isScalar(type) || isScalar(second.type as NumericType)) return infix(first, '*', second);
      return isMatrix(type) || isMatrix(second.type as NumericType)
        ? infix(second, '*', first)
        : emitIntrinsic(unit, 'dot', result, args);
    case 'transpose':
      return isMatrix(type) ? call(name, first) : first;
    case 'all':
    case 'any':
      return reduce(unit, name, first);
    case 'isfinite':
      return componentwise((at) => `!isnan(a${at}) && !isinf(a${at})`);
    case 'asfloat':
      return isFloat(type) ? first : call(`${type.base}BitsToFloat`, first);
    case 'asint':
    case 'asuint':
      return isFloat(type)
        ? call(name === 'asint' ? 'floatBitsToInt' : 'floatBitsToUint', first)
        : convert(unit, first, result);
    case 'f32tof16':
      return componentwise((at) => `packHalf2x16(vec2(a${at}, 0.0))`);
    case 'f16tof32':
      return componentwise((at) => `unpackHalf2x16(uint(a${at})).x`);
    case 'sincos':
      return unit.helper(name, VOID, args, `${store(1, 'sin(a)')} ${store(2, 'cos(a)')}`, 1);
    case 'modf':
      return unit.helper(name, result, args, `${store(1, 'trunc(a)')} return a - trunc(a);`, 1);
    case 'frexp': {
      const exponent = `${numericName(type)} e = abs(sign(a)) * (floor(log2(max(abs(a), 1e-37))) + 1.0);`;
      return unit.helper(name, result, args, `${exponent} ${store(1, 'e')} return a * exp2(-e);`, 1);
    }
    default:
      return call(RENAMED[name] ?? name, ...args);
  }
}

function sumOfProducts(unit: Unit, type: NumericType): string {
  const terms = partsOf(unit, typed(atom('(a * b)'), type));
  return terms.map(({ text }) => text).join(' + ');
}

function reduce(unit: Unit, name: 'all' | 'any', value: Value): Code {
  const type = value.type as NumericType;
  if (isMatrix(type))
    return call(name, call(`bvec${type.rows}`, ...partsOf(unit, value).map((row) => reduce(unit, name, row))));
  return isScalar(type)
    ? convertNumeric(value, type, BOOL)
    : call(name, convertNumeric(value, type, withBase(type, 'bool')));
}

export function emitSmallPower(unit: Unit, base: Value, exponent: number): Code {
  const product =
    upTo(Math.abs(exponent))
      .map(() => 'a')
      .join(' * ') || `${unit.typeName(base.type)}(1.0)`;
  if (exponent < 0) return unit.helper(`powMinus${-exponent}`, base.type, [base], `return 1.0 / (${product});`);
  return unit.helper(`pow${exponent}`, base.type, [base], `return ${product};`);
}
