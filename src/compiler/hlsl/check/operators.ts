import type { SourceRange } from '../../source';
import type { Token } from '../token';
import type { Expression } from '../tree';
import { rootOf } from '../walk';
import { BOOL, ERROR, isFloat, isMatrix, isScalar, withBase } from '../types';
import type { Context } from './context';
import { commonType, convert } from './conversions';

const LOGICAL = new Set(['&&', '||']);
const COMPARISONS = new Set(['<', '>', '<=', '>=', '==', '!=']);
const BITWISE = new Set(['&', '|', '^', '<<', '>>', '~']);

export function checkBinary(
  context: Context,
  range: SourceRange,
  operator: string,
  a: Expression,
  b: Expression,
): Expression {
  let type = commonType([a, b], 'int');
  if (!type) return context.invalid(range, [a, b], 'bad-operands', [operator, a.type.name, b.type.name]);
  if (BITWISE.has(operator) && (isFloat(type) || isMatrix(type)))
    return context.invalid(range, [a, b], 'needs-integers', [operator, type.name]);
  if (LOGICAL.has(operator)) type = withBase(type, 'bool');
  if (operator === '<<' || operator === '>>') type = withBase(type, commonType([a], 'int')?.base ?? 'int');
  const [left, right] = [convert(context, a, type), convert(context, b, type)];
  return {
    kind: 'binary',
    range,
    type: COMPARISONS.has(operator) ? withBase(type, 'bool') : type,
    operator,
    left,
    right,
  };
}

export function checkUnary(
  context: Context,
  range: SourceRange,
  token: Token,
  operand: Expression,
  prefix: boolean,
): Expression {
  const operator = token.text;
  const common = commonType([operand], 'int');
  if (!common) return context.invalid(range, [operand], 'bad-operand', [operator, operand.type.name]);
  if (operator === '++' || operator === '--') {
    if (common !== operand.type) return context.invalid(range, [operand], 'bad-operand', [operator, operand.type.name]);
    if (!markWritten(context, operand)) return context.invalid(range, [operand]);
    return { kind: 'increment', range, type: common, operator, prefix, target: operand };
  }
  if (operator === '~' && (isFloat(common) || isMatrix(common)))
    return context.invalid(range, [operand], 'needs-integers', [operator, common.name]);
  // The sign belongs to the number, so that dragging it through zero changes nothing else.
  if (operator === '-' && operand.kind === 'literal' && operand.type === common && common.base !== 'uint') {
    return { ...operand, range, value: -operand.value };
  }
  const type = operator === '!' ? withBase(common, 'bool') : common;
  return { kind: 'unary', range, type, operator, operand: convert(context, operand, type) };
}

export function checkAssignment(
  context: Context,
  range: SourceRange,
  operator: string,
  target: Expression,
  source: Expression,
): Expression {
  const { type } = target;
  if (!markWritten(context, target)) return context.invalid(range, [target, source]);
  if (operator === '=') return { kind: 'assignment', range, type, target, value: convert(context, source, type) };
  const operation = checkBinary(context, range, operator.slice(0, -1), target, source);
  if (operation.kind !== 'binary') return operation;
  return { kind: 'assignment', range, type, target, value: convert(context, operation, type), operation };
}

export function checkConditional(
  context: Context,
  range: SourceRange,
  test: Expression,
  a: Expression,
  b: Expression,
): Expression {
  const common = commonType([a, b], 'bool');
  const shape = commonType(common ? [test, a, b] : [test], 'bool');
  const byComponent = test.type.kind === 'numeric' && !isScalar(test.type);
  const type = common && shape ? withBase(shape, common.base) : a.type;
  if (!shape || (!common && (byComponent || !['struct', 'array'].includes(type.kind)))) {
    return context.invalid(range, [test, a, b], 'bad-operands', ['?:', a.type.name, b.type.name]);
  }
  const condition = convert(context, test, byComponent ? withBase(shape, 'bool') : BOOL);
  return {
    kind: 'conditional',
    range,
    type,
    condition,
    whenTrue: convert(context, a, type),
    whenFalse: convert(context, b, type),
  };
}

/** Says whether the expression can be assigned to, and reports why not. */
export function markWritten(context: Context, target: Expression): boolean {
  const root = rootOf(target);
  if (target.type === ERROR) return false;
  if (root.kind !== 'variable') context.log.error(target.range, 'not-assignable');
  else if (root.variable.modifiers.includes('const'))
    context.log.error(target.range, 'assigns-constant', [root.variable.name]);
  else if (repeatsComponent(target)) context.log.error(target.range, 'repeated-component');
  else if (target.type.kind === 'texture' || target.type.kind === 'samplerState')
    context.log.error(target.range, 'texture-as-value');
  else {
    context.findings.written.push(root.variable);
    return true;
  }
  return false;
}

function repeatsComponent(node: Expression): boolean {
  if (node.kind !== 'swizzle' && node.kind !== 'index') return false;
  return (
    (node.kind === 'swizzle' && new Set(node.components).size < node.components.length) || repeatsComponent(node.target)
  );
}
