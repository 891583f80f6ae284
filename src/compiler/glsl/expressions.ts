import type { Assignment, Binary, Conditional, Conversion, Expression, Index, Swizzle } from '../hlsl/tree';
import { BOOL, FLOAT, isFloat, isMatrix, isScalar, numeric, type NumericType } from '../hlsl/types';
import { emitCall, emitIntrinsicCall } from './calls';
import { atom, call, infix, postfix, Precedence, prefix, swizzle, typed, within, type Code, type Value } from './code';
import { assemble, convert, convertNumeric, elementOf, partsOf, rowOf } from './conversions';
import { hasEffects } from './effects';
import { labelOf } from './labels';
import { emitLiteral } from './literals';
import { emitOperator, emitUnary, isNative, select } from './operators';
import { numericName, type Unit } from './unit';

export function emitExpression(unit: Unit, node: Expression): Value {
  const value = typed(emitNode(unit, node), node.type);
  const { recorder } = unit;
  if (!recorder) return value;
  const assigns = node.kind === 'assignment' || (node.kind === 'increment' && node.prefix);
  return assigns
    ? recorder.catchExpression(node, recorder.trace('assignment', node.range, value, labelOf(node.target)))
    : recorder.catchExpression(node, value);
}

function emitNode(unit: Unit, node: Expression): Code {
  switch (node.kind) {
    case 'literal':
      return emitLiteral(unit, node, node.type);
    case 'variable':
      return unit.aliases.get(node.variable) ?? atom(unit.nameOf(node.variable));
    case 'field': {
      const { type } = node.target;
      return postfix(
        emitExpression(unit, node.target),
        `.${type.kind === 'struct' ? unit.fieldName(type, node.field) : ''}`,
      );
    }
    case 'swizzle':
      return emitSwizzle(node, emitExpression(unit, node.target));
    case 'index':
      return emitIndex(unit, node);
    case 'unary':
      return emitUnary(node.operator, node.type, emitExpression(unit, node.operand));
    case 'increment':
      return node.prefix
        ? prefix(node.operator, emitExpression(unit, node.target))
        : postfix(emitExpression(unit, node.target), node.operator);
    case 'binary':
      return emitBinary(unit, node);
    case 'assignment':
      return emitAssignment(unit, node);
    case 'conditional':
      return emitConditional(unit, node);
    case 'sequence':
      return {
        text: `${emitExpression(unit, node.first).text}, ${emitExpression(unit, node.second).text}`,
        precedence: Precedence.sequence,
      };
    case 'conversion':
      return convert(unit, emitOperand(unit, node), node.type);
    case 'construction':
      return assemble(unit, node.type, emitEach(unit, node.parts));
    case 'call':
      return emitCall(unit, node);
    case 'intrinsic':
      return emitIntrinsicCall(unit, node);
    case 'invalid':
      throw new Error('Only a program without errors can be emitted.');
  }
}

const emitEach = (unit: Unit, nodes: Expression[]) => nodes.map((node) => emitExpression(unit, node));

/** A whole number that is about to become a float is written as one. */
function emitOperand(unit: Unit, { operand, type }: Conversion): Value {
  if (operand.kind !== 'literal' || operand.type === BOOL || (type.kind === 'numeric' && !isFloat(type)))
    return emitExpression(unit, operand);
  const value = typed(emitLiteral(unit, operand, FLOAT), FLOAT);
  return unit.recorder?.catchExpression(operand, value) ?? value;
}

const isSpread = (node: Expression): node is Conversion =>
  node.kind === 'conversion' && !node.explicit && isScalar(node.operand.type as NumericType);

/** GLSL's arithmetic spreads a scalar by itself. */
function emitArithmeticOperand(unit: Unit, node: Expression): Value {
  if (!isSpread(node)) return emitExpression(unit, node);
  const type = node.type as NumericType;
  return convert(unit, emitOperand(unit, node), isMatrix(type) ? FLOAT : numeric(type.base));
}

function emitBinary(unit: Unit, { operator, left, right, type }: Binary): Code {
  const operands = left.type as NumericType;
  if (isNative(operator, operands) || (operator === '*' && (isSpread(left) || isSpread(right)))) {
    return infix(emitArithmeticOperand(unit, left), operator, emitArithmeticOperand(unit, right));
  }
  const [a, b] = [emitExpression(unit, left), emitExpression(unit, right)];
  const shortCircuits = (operator === '&&' || operator === '||') && isScalar(type) && !hasEffects(right);
  return shortCircuits ? infix(a, operator, b) : emitOperator(unit, operator, operands, type, [a, b]);
}

function emitConditional(unit: Unit, { condition, whenTrue, whenFalse, type }: Conditional): Code {
  const args = [condition, whenTrue, whenFalse].map((node) => emitExpression(unit, node));
  if (condition.type !== BOOL || type.kind !== 'numeric' || hasEffects(whenTrue) || hasEffects(whenFalse))
    return select(unit, type, args);
  const [test, a, b] = args.map((arg) => within(arg, Precedence.conditional + 1));
  return { text: `${test} ? ${a} : ${b}`, precedence: Precedence.conditional };
}

function emitAssignment(unit: Unit, { target, value, operation, type }: Assignment): Code {
  if (target.kind === 'swizzle' && crossesRows(target))
    return assignAcrossRows(unit, target, emitExpression(unit, value));
  const place = emitExpression(unit, target);
  if (
    operation &&
    isNative(operation.operator, operation.type) &&
    unit.typeName(type) === numericName(operation.type)
  ) {
    return infix(place, `${operation.operator}=`, emitArithmeticOperand(unit, operation.right));
  }
  return infix(place, '=', emitExpression(unit, value));
}

function placesOf({ target, components }: Swizzle): { row: number; column: number }[] {
  const { columns } = target.type as NumericType;
  return components.map((component) => ({ row: Math.floor(component / columns), column: component % columns }));
}

const crossesRows = (node: Swizzle): boolean => new Set(placesOf(node).map(({ row }) => row)).size > 1;

function emitSwizzle(node: Swizzle, target: Value): Code {
  const from = target.type as NumericType;
  if (isScalar(from)) return convertNumeric(target, from, node.type);
  if (!isMatrix(from)) return swizzle(target, node.components);
  const places = placesOf(node);
  if (crossesRows(node))
    return call(numericName(node.type), ...places.map(({ row, column }) => postfix(target, `[${row}][${column}]`)));
  return swizzle(
    rowOf(target, from, String(places[0]?.row)),
    places.map(({ column }) => column),
  );
}

function assignAcrossRows(unit: Unit, target: Swizzle, value: Value): Code {
  const parts = partsOf(unit, typed(atom('value'), value.type));
  const stores = placesOf(target).map(({ row, column }, k) => `m[${row}][${column}] = float(${parts[k]?.text}); `);
  const [name, type] = [`sw_set${target.components.join('_')}`, unit.typeName(value.type)];
  unit.definitions.add(
    `${type} ${name}(inout ${unit.typeName(target.target.type)} m, ${type} value) { ${stores.join('')}return value; }`,
  );
  return call(name, emitExpression(unit, target.target), value);
}

function emitIndex(unit: Unit, { target, index, type }: Index): Code {
  const whole = emitExpression(unit, target);
  const position =
    index.kind === 'literal' ? String(index.value) : within(emitExpression(unit, index), Precedence.assignment);
  if (target.type.kind !== 'numeric') return elementOf(whole, type, position);
  if (isMatrix(target.type)) return rowOf(whole, target.type, position);
  return isScalar(target.type) ? whole : postfix(whole, `[${position}]`);
}
