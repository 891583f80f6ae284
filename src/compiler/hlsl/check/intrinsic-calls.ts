import { rangeOf, type SourceRange } from '../../source';
import { INTRINSICS, type IntrinsicSignature } from '../intrinsics';
import type { Expression } from '../tree';
import {
  BUILT_IN_TYPES,
  componentCount,
  isFloat,
  isMatrix,
  isScalar,
  numeric,
  withBase,
  type Base,
  type NumericType,
  type TextureType,
  type Type,
} from '../types';
import type { Context } from './context';
import { commonType, conversionCost, convert, typeList } from './conversions';
import { markWritten } from './operators';

interface Match {
  parameters: Type[];
  result: Type;
  outputs: Expression[];
}

const LEAST_BASES = new Map<string, Base>([
  ['F', 'fixed'],
  ['V', 'fixed'],
  ['N', 'int'],
  ['I', 'int'],
]);

export function fitsIntrinsic(name: string, args: Expression[]): boolean {
  return matchIntrinsic(name, args) !== undefined;
}

export function checkIntrinsic(
  context: Context,
  range: SourceRange,
  name: string,
  at: SourceRange,
  args: Expression[],
): Expression {
  const match = matchIntrinsic(name, args);
  if (!match) return explainMismatch(context, range, name, at, args);
  if (!match.outputs.every((output) => markWritten(context, output))) return context.invalid(range, args);
  const converted = args.map((arg, k) => convert(context, arg, match.parameters[k] ?? arg.type));
  return { kind: 'intrinsic', range, type: match.result, name, nameRange: rangeOf(at), args: converted };
}

function explainMismatch(
  context: Context,
  range: SourceRange,
  name: string,
  at: SourceRange,
  args: Expression[],
): Expression {
  const signatures = INTRINSICS.get(name) ?? [];
  const own = name.startsWith('.') ? 1 : 0;
  const signature = signatures.find(({ parameters }) => parameters.length === args.length);
  const wanted = signature?.parameters.map((parameter) => BUILT_IN_TYPES.get(parameter));
  const wrong = args.findIndex((arg, k) => conversionCost(arg.type, wanted?.[k] ?? arg.type) === Infinity);
  const [argument, type] = [args[wrong], wanted?.[wrong]];
  if (!signature) {
    const count = (signatures[0]?.parameters.length ?? 0) - own;
    context.invalid(at, args, 'argument-count', [name, String(count), String(args.length - own)]);
  } else if (argument && type) {
    context.invalid(argument.range, args, 'argument-type', [
      name,
      String(wrong + 1 - own),
      type.name,
      argument.type.name,
    ]);
  } else {
    context.invalid(at, args, 'no-overload', [name, typeList(args.slice(own))]);
  }
  return context.invalid(range, args);
}

function matchIntrinsic(name: string, args: Expression[]): Match | undefined {
  for (const signature of INTRINSICS.get(name) ?? []) {
    if (signature.parameters.length !== args.length) continue;
    const match = signature.result === 'product' ? matchProduct(args) : matchSignature(name, signature, args);
    if (match?.parameters.every((type, k) => conversionCost(args[k]?.type ?? type, type) < Infinity)) return match;
  }
  return undefined;
}

function matchSignature(name: string, signature: IntrinsicSignature, args: Expression[]): Match | undefined {
  const letter = signature.parameters.find((parameter) => LEAST_BASES.has(parameter)) ?? '';
  const shared = commonType(
    args.filter((_, k) => signature.parameters[k] === letter),
    LEAST_BASES.get(letter) ?? 'float',
  );
  if (!shared || !suits(name, letter, shared)) return undefined;
  const first = args[0]?.type;
  const texture = first?.kind === 'texture' && first.texel ? first : undefined;
  if (name.startsWith('.Gather') && texture?.dimension !== '2D') return undefined;
  const resolve = (word: string, given?: Type): Type | undefined => {
    if (word === letter) return shared;
    if (word === 'out')
      return given?.kind === 'numeric' && conversionCost(shared, given) < Infinity ? given : undefined;
    if (word === 'scalar') return numeric(shared.base);
    if (word === 'transposed') return isMatrix(shared) ? numeric(shared.base, shared.rows, shared.columns) : shared;
    if (word.endsWith('*')) return withBase(shared, word.slice(0, -1) as Base);
    return BUILT_IN_TYPES.get(word) ?? (texture && textureOperand(word, texture));
  };
  const parameters = signature.parameters.map((word, k) => resolve(word, args[k]?.type));
  const result = resolve(signature.result);
  if (!result || !parameters.every((type) => type !== undefined)) return undefined;
  return { parameters, result, outputs: args.filter((_, k) => signature.parameters[k] === 'out') };
}

function suits(name: string, letter: string, type: NumericType): boolean {
  if (name === 'determinant') return isMatrix(type) && type.rows === type.columns;
  if (letter === 'I' && isFloat(type)) return false;
  return !isMatrix(type) || !(letter === 'V' || letter === 'I' || name === 'dot' || name.startsWith('as'));
}

function textureOperand(word: string, texture: TextureType): Type | undefined {
  const { dimension } = texture;
  const coordinates = dimension === '2D' ? 2 : 3;
  const directions = dimension.startsWith('2D') ? 2 : 3;
  const flat = dimension !== 'Cube';
  return {
    texture,
    texel: texture.texel,
    C: numeric('float', coordinates),
    D: numeric('float', directions),
    O: flat ? numeric('int', directions) : undefined,
    P: flat ? numeric('int', coordinates + 1) : undefined,
  }[word];
}

/** `mul` takes a vector on the left as a row and on the right as a column, and cuts both sides to the shorter. */
function matchProduct(args: Expression[]): Match | undefined {
  const [a, b] = args.map(({ type }) => type);
  if (a?.kind !== 'numeric' || b?.kind !== 'numeric') return undefined;
  const scalars = args.map((arg, k) => ({ ...arg, type: numeric((k ? b : a).base) }) as Expression);
  const base = commonType(scalars, isMatrix(a) || isMatrix(b) ? 'fixed' : 'int')?.base ?? 'float';
  if (isScalar(a) || isScalar(b)) {
    const result = withBase(componentCount(a) > 1 ? a : b, base);
    return { parameters: [withBase(a, base), withBase(b, base)], result, outputs: [] };
  }
  const inner = Math.min(a.columns, isMatrix(b) ? b.rows : b.columns);
  const right = isMatrix(b) ? numeric(base, b.columns, inner) : numeric(base, inner);
  return {
    parameters: [numeric(base, inner, a.rows), right],
    result: numeric(base, isMatrix(b) ? b.columns : 1, a.rows),
    outputs: [],
  };
}
