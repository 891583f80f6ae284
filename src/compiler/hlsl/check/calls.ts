import type { SourceRange } from '../../source';
import { INTRINSICS } from '../intrinsics';
import type { Token } from '../token';
import type { Expression, FunctionSymbol, Variable } from '../tree';
import { BUILT_IN_TYPES, componentCount, ERROR, withBase, type Type } from '../types';
import type { Context } from './context';
import { conversionCost, convert, SPLAT_COST, TRUNCATION_COST, typeList } from './conversions';
import { checkIntrinsic, fitsIntrinsic } from './intrinsic-calls';
import { markWritten } from './operators';
import { reportUnknown } from './unknown-names';

export function checkCall(context: Context, range: SourceRange, name: Token, args: Expression[]): Expression {
  const symbol = context.find(name.text);
  const type = symbol?.kind === 'type' ? symbol.type : BUILT_IN_TYPES.get(name.text);
  if (symbol?.kind === 'type') context.refer(name, symbol);
  if (type?.kind === 'numeric') return construct(context, range, type, args);
  if (type) return context.invalid(range, args, 'no-constructor', [name.text]);
  if (symbol?.kind === 'variable') return context.invalid(name, args, 'not-a-function', [name.text]);

  const overloads = context.globalsNamed(name.text).filter((each) => each.kind === 'function');
  if (overloads.length === 0 && INTRINSICS.has(name.text)) return checkIntrinsic(context, range, name.text, name, args);
  const [best, second] = overloads
    .map((callee) => ({ callee, cost: callCost(callee, args) }))
    .sort((a, b) => a.cost - b.cost || 0);
  if (!best) {
    reportUnknown(context, name, 'function');
    return context.invalid(range, args);
  }
  // The reader's function hides an intrinsic of its name only for arguments of its own shape.
  if (best.cost >= SPLAT_COST && fitsIntrinsic(name.text, args))
    return checkIntrinsic(context, range, name.text, name, args);
  context.refer(name, best.callee);
  if (best.cost === Infinity) {
    explainMismatch(context, name, overloads, args);
    return context.invalid(range, args);
  }
  if (second?.cost === best.cost && best.cost >= SPLAT_COST && best.cost < TRUNCATION_COST && !best.callee.library) {
    return context.invalid(name, args, 'ambiguous-call', [name.text, typeList(args)]);
  }
  return call(context, range, best.callee, args);
}

function argumentCost({ type, direction }: Variable, arg: Expression): number {
  const entering = direction === 'out' ? 0 : conversionCost(arg.type, type);
  return entering + (direction === 'in' ? 0 : conversionCost(type, arg.type));
}

function callCost({ parameters }: FunctionSymbol, args: Expression[]): number {
  if (args.length > parameters.length) return Infinity;
  return parameters.reduce(
    (sum, parameter, k) => sum + (args[k] ? argumentCost(parameter, args[k]) : parameter.value ? 0 : Infinity),
    0,
  );
}

function call(context: Context, range: SourceRange, callee: FunctionSymbol, given: Expression[]): Expression {
  context.findings.calls.push({ callee, at: range });
  const args = callee.parameters.flatMap(({ direction, type, value }, k) => {
    const arg = given[k];
    if (!arg) return value ?? [];
    if (direction === 'in') return convert(context, arg, type);
    return markWritten(context, arg) ? arg : context.invalid(arg.range, [arg]);
  });
  return { kind: 'call', range, type: callee.returnType, callee, args };
}

function explainMismatch(context: Context, name: Token, overloads: FunctionSymbol[], args: Expression[]): void {
  const fitting = overloads.filter(({ parameters }) => parameters.length === args.length);
  const [only, another] = fitting.length > 0 ? fitting : overloads;
  if (!only || another) return void context.invalid(name, args, 'no-overload', [name.text, typeList(args)]);
  const wrong = only.parameters.findIndex((parameter, k) => args[k] && argumentCost(parameter, args[k]) === Infinity);
  const [parameter, arg] = [only.parameters[wrong], args[wrong]];
  if (parameter && arg && fitting.length > 0) {
    context.invalid(arg.range, args, 'argument-type', [
      name.text,
      String(wrong + 1),
      parameter.type.name,
      arg.type.name,
    ]);
  } else {
    context.invalid(name, args, 'argument-count', [name.text, String(only.parameters.length), String(args.length)]);
  }
}

/** A constructor or a brace list needs exactly as many scalars as its type holds. */
export function construct(context: Context, range: SourceRange, type: Type, args: Expression[]): Expression {
  const given = args.reduce((sum, arg) => sum + componentCount(arg.type), 0);
  if (type === ERROR) return context.invalid(range, args);
  if (Number.isNaN(given + componentCount(type)))
    return context.invalid(range, args, 'no-overload', [type.name, typeList(args)]);
  if (given !== componentCount(type)) {
    return context.invalid(range, args, 'component-count', [type.name, String(componentCount(type)), String(given)]);
  }
  const parts = args.map((arg) =>
    type.kind === 'numeric' && arg.type.kind === 'numeric' ? convert(context, arg, withBase(arg.type, type.base)) : arg,
  );
  return { kind: 'construction', range, type, parts };
}
