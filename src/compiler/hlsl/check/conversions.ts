import type { Expression } from '../tree';
import {
  BASES,
  componentCount,
  ERROR,
  isFloat,
  isMatrix,
  isScalar,
  numeric,
  sameShape,
  sameType,
  type Base,
  type NumericType,
  type Type,
} from '../types';
import type { Context } from './context';

export const SPLAT_COST = 100;
export const TRUNCATION_COST = 10_000;

/** How unwilling overloading is to make this implicit conversion; Infinity if there is none. */
export function conversionCost(from: Type, to: Type): number {
  if (sameType(from, to) || from === ERROR || to === ERROR) return 0;
  if (from.kind === 'array' && to.kind === 'array') return componentCount(from) === componentCount(to) ? 1 : Infinity;
  if (to.kind === 'samplerState') return from.name === 'sampler' ? 1 : Infinity;
  if (from.kind !== 'numeric' || to.kind !== 'numeric') return Infinity;
  return baseCost(from, to) + shapeCost(from, to);
}

function baseCost(from: NumericType, to: NumericType): number {
  if (from.base === to.base) return 0;
  const widens = BASES.indexOf(to.base) > BASES.indexOf(from.base);
  return (isFloat(from) === isFloat(to) ? 1 : 4) + (widens ? 0 : 1) + (to.base === 'bool' ? 4 : 0);
}

function shapeCost(from: NumericType, to: NumericType): number {
  if (sameShape(from, to)) return 0;
  if (isScalar(from)) return SPLAT_COST;
  const lost = componentCount(from) - componentCount(to);
  if (!isScalar(to) && isMatrix(from) !== isMatrix(to)) return lost === 0 ? SPLAT_COST : Infinity;
  return to.rows <= from.rows && to.columns <= from.columns ? TRUNCATION_COST + lost * SPLAT_COST : Infinity;
}

export function convert(context: Context, operand: Expression, type: Type): Expression {
  const { range } = operand;
  const from = operand.type;
  if (sameType(from, type) || from === ERROR || type === ERROR) return operand;
  if (conversionCost(from, type) < Infinity) return { kind: 'conversion', range, type, operand, explicit: false };
  const widens = from.kind === 'numeric' && type.kind === 'numeric' && !isMatrix(from) && !isMatrix(type);
  return context.invalid(range, [operand], widens ? 'cannot-widen' : 'cannot-convert', [from.name, type.name]);
}

/** A cast can also fill a struct or an array from a scalar, or from anything that holds enough scalars. */
export function canCast(from: Type, to: Type): boolean {
  if (conversionCost(from, to) < Infinity) return true;
  if (from.kind === 'numeric' && to.kind === 'numeric') return false;
  return componentCount(from) === 1 ? componentCount(to) >= 0 : componentCount(from) >= componentCount(to);
}

/**
 * The type in which an operation on these operands is done: scalars spread, and the smallest other shape wins.
 * Undefined if one is no number, or if vectors meet matrices.
 */
export function commonType(operands: Expression[], leastBase: Base): NumericType | undefined {
  let shape = numeric(leastBase);
  let rank = BASES.indexOf(leastBase);
  let literalFloat = false;
  let otherFloat = false;
  for (const { kind, type } of operands) {
    if (type.kind !== 'numeric') return undefined;
    // A literal takes the precision of the other operands.
    if (kind === 'literal' && isFloat(type)) literalFloat = true;
    else rank = Math.max(rank, BASES.indexOf(type.base));
    otherFloat ||= kind !== 'literal' && isFloat(type);
    if (isScalar(type)) continue;
    if (isScalar(shape)) shape = type;
    else if (isMatrix(shape) !== isMatrix(type)) return undefined;
    else shape = numeric(leastBase, Math.min(shape.columns, type.columns), Math.min(shape.rows, type.rows));
  }
  const base = !otherFloat && (literalFloat || leastBase === 'fixed') ? 'float' : (BASES[rank] ?? 'float');
  return numeric(base, shape.columns, shape.rows);
}

export const typeList = (args: Expression[]): string => args.map(({ type }) => type.name).join(', ');
