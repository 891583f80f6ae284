import { rangeOf } from '../../source';
import type { FunctionSyntax, TypeSyntax } from '../syntax';
import type { FunctionSymbol } from '../tree';
import { ERROR, sameType, VOID } from '../types';
import type { Context, Findings } from './context';
import { canFinish } from './flow';
import { memberName, takesThis } from './methods';
import { checkBlock } from './statements';
import { makeParameter, resolveType } from './variables';

/** A library function is checked only once something calls it. `visible` counts the globals up to it. */
const deferred = new WeakMap<FunctionSymbol, { syntax: FunctionSyntax; visible: number; findings?: Findings }>();

export const isPrototype = (symbol: FunctionSymbol): boolean => !symbol.body && !deferred.has(symbol);

/** All are declared before any is checked, since they may call one another in any order. */
export function declareMethods(context: Context, { name: owner, methods = [] }: TypeSyntax): void {
  const checks = methods.map((method) => {
    const name = { ...owner, text: 'this', library: true };
    const self = {
      modifiers: ['inout'],
      type: { name: { ...owner, library: true }, args: [] },
      declarator: { name, sizes: [] },
    };
    const parameters = method.modifiers.includes('static') ? method.parameters : [self, ...method.parameters];
    return declareFunction(context, { ...method, name: memberName(owner.text, method.name), parameters });
  });
  for (const checkIt of checks) checkIt?.();
}

/** Gives the check of its body, where that is due now. */
export function declareFunction(context: Context, syntax: FunctionSyntax): (() => void) | undefined {
  const { name, body } = syntax;
  const fresh: FunctionSymbol = {
    kind: 'function',
    name: name.text,
    range: rangeOf(name),
    extent: syntax.range,
    returnType: resolveType(context, syntax.type),
    semantic: syntax.semantic,
    parameters: syntax.parameters.map((parameter) => makeParameter(context, parameter)),
    library: name.library,
  };
  const earlier = context
    .globalsNamed(name.text)
    .find((other): other is FunctionSymbol => other.kind === 'function' && sameParameters(other, fresh));
  const prototype = earlier && isPrototype(earlier) ? earlier : undefined;
  if (earlier && !prototype && body) context.redeclared(earlier, fresh);
  if (earlier) context.refer(name, earlier);
  else context.declare(fresh, name);
  if (!body) return undefined;

  // Calls already point at the prototype, so it becomes the definition. Its defaults stay.
  fresh.parameters.forEach((parameter, k) => (parameter.value ??= prototype?.parameters[k]?.value));
  const symbol = prototype ? Object.assign(prototype, fresh) : fresh;
  if (!symbol.library) return () => checkBody(context, symbol, syntax);
  deferred.set(symbol, { syntax, visible: context.globals.length });
  return undefined;
}

function sameParameters(a: FunctionSymbol, b: FunctionSymbol): boolean {
  const alike = ({ type }: { type: FunctionSymbol['returnType'] }, k: number) =>
    type !== ERROR && sameType(type, b.parameters[k]?.type ?? VOID);
  return a.parameters.length === b.parameters.length && a.parameters.every(alike);
}

function checkBody(context: Context, symbol: FunctionSymbol, { parameters, body, range }: FunctionSyntax): void {
  if (!body) return;
  const { written } = context.findings;
  const writtenBefore = written.length;
  context.function = symbol;
  symbol.body = context.inScope(range, () => {
    symbol.parameters.forEach(
      (parameter, k) => parameters[k] && context.declare(parameter, parameters[k].declarator.name),
    );
    return checkBlock(context, body);
  });
  context.function = undefined;
  const {
    returnType,
    name,
    parameters: [first],
  } = symbol;
  // So that it can also be called on a constant or a result.
  if (first && takesThis(symbol) && !written.includes(first, writtenBefore)) first.direction = 'in';
  if (returnType !== VOID && returnType !== ERROR && canFinish(symbol.body))
    context.log.error(symbol.range, 'missing-return', [name, returnType.name]);
}

/** Checks the body of a library function. Any other has been checked where it stands. */
export function checkDeferred(context: Context, symbol: FunctionSymbol): void {
  const pending = deferred.get(symbol);
  if (!pending) return;
  if (pending.findings) return context.adopt(pending.findings);
  context.visible = pending.visible;
  const findings = context.gather(() => checkBody(context, symbol, pending.syntax));
  context.visible = Infinity;
  if (!context.log.hasErrors) pending.findings = findings;
}
