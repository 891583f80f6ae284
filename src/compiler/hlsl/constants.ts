import { foldBinary, foldUnary } from './fold';
import type { Expression, Literal, Variable } from './tree';
import { componentCount, isFloat, isScalar } from './types';

const known = new WeakMap<Variable, number[]>();
const consulted = new WeakSet<Literal>();

/** Whether anything was worked out from this literal's value. */
export const wasConsulted = (literal: Literal): boolean => consulted.has(literal);

const FOLDED_INTRINSICS: Record<string, (...args: number[]) => number> = {
  abs: Math.abs,
  ceil: Math.ceil,
  floor: Math.floor,
  max: Math.max,
  min: Math.min,
  pow: Math.pow,
  sqrt: Math.sqrt,
};

/** The value of a scalar that is fixed while compiling; otherwise NaN. */
export const constantValue = (node: Expression): number => evaluate(node, consulted);

/** As `constantValue`, for labels and hints, on which the code does not depend. */
export const shownValue = (node: Expression): number => evaluate(node);

function evaluate(node: Expression, used?: WeakSet<Literal>): number {
  const valueOf = (part: Expression) => evaluate(part, used);
  if (node.type.kind !== 'numeric' || !isScalar(node.type)) return NaN;
  const { base } = node.type;
  switch (node.kind) {
    case 'literal':
      used?.add(node);
      return node.value;
    case 'variable':
      return known.get(node.variable)?.[0] ?? NaN;
    case 'swizzle':
      return componentsOf(node.target, used)[node.components[0] ?? 0] ?? NaN;
    case 'index':
      return componentsOf(node.target, used)[valueOf(node.index)] ?? NaN;
    case 'unary':
      return foldUnary(node.operator, valueOf(node.operand));
    case 'binary':
      return foldBinary(node.operator, valueOf(node.left), valueOf(node.right), !isFloat(node.type));
    case 'conditional': {
      const condition = valueOf(node.condition);
      return Number.isNaN(condition) ? NaN : valueOf(condition ? node.whenTrue : node.whenFalse);
    }
    case 'conversion': {
      const value = valueOf(node.operand);
      if (isFloat(node.type) || Number.isNaN(value)) return value;
      return base === 'bool' ? Number(value !== 0) : base === 'uint' ? value >>> 0 : value | 0;
    }
    case 'construction':
      return node.parts[0] ? valueOf(node.parts[0]) : NaN;
    case 'intrinsic':
      return FOLDED_INTRINSICS[node.name]?.(...node.args.map(valueOf)) ?? NaN;
    default:
      return NaN;
  }
}

/** Of a vector, only what is plainly listed. */
function componentsOf(node: Expression, used?: WeakSet<Literal>): number[] {
  if (node.kind === 'variable') return known.get(node.variable) ?? [];
  const isList = node.kind === 'construction' && node.parts.length === componentCount(node.type);
  return isList ? node.parts.map((part) => evaluate(part, used)) : [evaluate(node, used)];
}

/** Lets later expressions use the value of a `const`. */
export function rememberConstant(variable: Variable): void {
  const { value, modifiers, storage } = variable;
  if (value && modifiers.includes('const') && storage !== 'uniform')
    known.set(variable, componentsOf(value, consulted));
}
