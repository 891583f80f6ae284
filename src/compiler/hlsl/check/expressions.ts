import { INTRINSICS } from '../intrinsics';
import { BINARY_PRECEDENCE } from '../precedence';
import type { BinarySyntax, CallSyntax, ExpressionSyntax } from '../syntax';
import type { Token } from '../token';
import type { Expression } from '../tree';
import { BUILT_IN_TYPES, numeric } from '../types';
import { checkCall } from './calls';
import type { Context } from './context';
import { canCast } from './conversions';
import { checkIntrinsic } from './intrinsic-calls';
import { checkIndex, checkMember } from './members';
import { asMethodCall, self } from './methods';
import { checkAssignment, checkBinary, checkConditional, checkUnary } from './operators';
import { namedType } from './type-names';
import { reportUnknown } from './unknown-names';

export function checkExpression(context: Context, node: ExpressionSyntax): Expression {
  const { range } = node;
  switch (node.kind) {
    case 'literal':
      return { kind: 'literal', range, type: numeric(node.base), value: node.value, library: node.library };
    case 'name':
      return checkName(context, node.name, node);
    case 'group':
      return { ...checkExpression(context, node.inner), range };
    case 'cast': {
      const [type, operand] = [namedType(context, node.type), checkExpression(context, node.operand)];
      if (canCast(operand.type, type)) return { kind: 'conversion', range, type, operand, explicit: true };
      return context.invalid(range, [operand], 'cannot-convert', [operand.type.name, type.name]);
    }
    case 'member':
      return checkMember(context, range, checkExpression(context, node.target), node.name);
    case 'index':
      return checkIndex(context, range, checkExpression(context, node.target), checkExpression(context, node.index));
    case 'call':
      return node.target
        ? checkMethod(context, node, checkExpression(context, node.target))
        : checkFunctionCall(context, node, checkEach(context, node.args));
    case 'unary':
      return checkUnary(context, range, node.operator, checkExpression(context, node.operand), node.prefix);
    case 'binary':
      return checkInfix(context, node, checkExpression(context, node.left), checkExpression(context, node.right));
    case 'conditional':
      return checkConditional(
        context,
        range,
        checkExpression(context, node.condition),
        checkExpression(context, node.whenTrue),
        checkExpression(context, node.whenFalse),
      );
    case 'list':
    case 'invalid':
      return context.invalid(range, []);
  }
}

const checkEach = (context: Context, nodes: ExpressionSyntax[]) => nodes.map((node) => checkExpression(context, node));

function checkName(context: Context, name: Token, { range }: ExpressionSyntax): Expression {
  const symbol = context.find(name.text);
  const object = self(context, range);
  const isField = object?.type.kind === 'struct' && object.type.fieldsByName.has(name.text);
  if (object && isField && !(symbol?.kind === 'variable' && symbol.scope))
    return checkMember(context, range, object, name);
  if (symbol) context.refer(name, symbol);
  if (symbol?.kind === 'variable') {
    if (context.leftByLoops.has(symbol)) symbol.outlivesLoop = true;
    return { kind: 'variable', range, type: symbol.type, variable: symbol };
  }
  if (symbol || BUILT_IN_TYPES.has(name.text) || INTRINSICS.has(name.text))
    return context.invalid(range, [], 'not-a-value', [name.text]);
  reportUnknown(context, name, 'variable');
  return context.invalid(range, []);
}

function checkInfix(
  context: Context,
  { range, operator: { text } }: BinarySyntax,
  left: Expression,
  right: Expression,
): Expression {
  if (BINARY_PRECEDENCE.has(text)) return checkBinary(context, range, text, left, right);
  if (text === ',') return { kind: 'sequence', range, type: right.type, first: left, second: right };
  return checkAssignment(context, range, text, left, right);
}

function checkFunctionCall(context: Context, { range, name, owner }: CallSyntax, args: Expression[]): Expression {
  const struct = owner ?? context.function?.name.split('::').at(-2);
  const own = struct === undefined ? undefined : asMethodCall(context, struct, name, self(context, range), args);
  return checkCall(context, range, own?.name ?? name, own?.args ?? args);
}

function checkMethod(context: Context, { range, name, args: given }: CallSyntax, target: Expression): Expression {
  const args = [target, ...given.map((arg) => checkExpression(context, arg))];
  const own = asMethodCall(context, target.type.name, name, target, args.slice(1));
  if (own) return checkCall(context, range, own.name, own.args);
  const method = `.${name.text}`;
  if (target.type.kind === 'texture' && target.type.texel && INTRINSICS.has(method))
    return checkIntrinsic(context, range, method, name, args);
  return context.invalid(name, args, 'unknown-field', [target.type.name, name.text]);
}
