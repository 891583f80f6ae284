import { rangeOf } from '../../source';
import { constantValue, rememberConstant } from '../constants';
import { HLSL_LIMITS } from '../limits';
import type { Declarator, ExpressionSyntax, ParameterSyntax, TypeSyntax, VariablesSyntax } from '../syntax';
import type { Token } from '../token';
import type { Expression, Variable } from '../tree';
import {
  arrayOf,
  BUILT_IN_TYPES,
  componentCount,
  depthOf,
  ERROR,
  VOID,
  withBase,
  type Field,
  type StructType,
  type Type,
} from '../types';
import { construct } from './calls';
import type { Context } from './context';
import { convert } from './conversions';
import { checkExpression } from './expressions';
import { namedType } from './type-names';

/** Declares what a declaration names, and gives its variables. */
export function declareVariables(context: Context, { modifiers, type, declarators }: VariablesSyntax): Variable[] {
  const base = resolveType(context, type, modifiers);
  if (modifiers.includes('typedef')) {
    for (const declarator of declarators) declareType(context, declarator.name, withSizes(context, base, declarator));
    return [];
  }
  const storage = modifiers.includes('static') ? 'static' : context.scope ? 'local' : 'uniform';
  return declarators.map((declarator) => {
    const variable = makeVariable(context, base, declarator, modifiers, storage);
    if (storage === 'uniform' && variable.value)
      context.log.warning(variable.range, 'uniform-initialiser', [variable.name]);
    rememberConstant(variable);
    context.declare(variable, declarator.name);
    return variable;
  });
}

export function makeParameter(context: Context, { modifiers, type, declarator }: ParameterSyntax): Variable {
  return makeVariable(context, resolveType(context, type, modifiers), declarator, modifiers, 'parameter');
}

export function resolveType(context: Context, syntax: TypeSyntax, modifiers: string[] = []): Type {
  if (syntax.members) return defineStruct(context, syntax.name, syntax.members);
  const type = namedType(context, syntax);
  return type.kind === 'numeric' && modifiers.includes('unsigned') ? withBase(type, 'uint') : type;
}

function makeVariable(
  context: Context,
  base: Type,
  declarator: Declarator,
  modifiers: string[],
  storage: Variable['storage'],
): Variable {
  const { name, semantic, value: initialiser } = declarator;
  if (BUILT_IN_TYPES.has(name.text)) context.log.error(name, 'reserved-word', [name.text]);
  const items = initialiser?.kind === 'list' ? flatten(context, initialiser) : undefined;
  const type = withSizes(context, base, declarator, items);
  let value: Expression | undefined;
  if (initialiser)
    value = items
      ? construct(context, initialiser.range, type, items)
      : convert(context, checkExpression(context, initialiser), type);
  const writes = modifiers.includes('out');
  const direction =
    modifiers.includes('inout') || (writes && modifiers.includes('in')) ? 'inout' : writes ? 'out' : 'in';
  const { text, library } = name;
  return {
    kind: 'variable',
    name: text,
    type,
    range: rangeOf(name),
    storage,
    direction,
    modifiers,
    semantic,
    value,
    library,
  };
}

/** HLSL ignores the inner braces of a list. */
function flatten(context: Context, node: ExpressionSyntax): Expression[] {
  return node.kind === 'list' ? node.items.flatMap((item) => flatten(context, item)) : [checkExpression(context, node)];
}

function withSizes(context: Context, base: Type, { name, sizes }: Declarator, items?: Expression[]): Type {
  if (base === VOID) return context.invalid(name, [], 'void-variable', [name.text]).type;
  return sizes.reduceRight<Type>((element, syntax) => {
    if (element === ERROR) return ERROR;
    const size = syntax && checkExpression(context, syntax);
    const given = (items ?? []).reduce((sum, item) => sum + componentCount(item.type), 0);
    const length = size ? constantValue(size) : Math.ceil(given / componentCount(element));
    if (Number.isInteger(length) && length > 0) return limited(context, name, arrayOf(element, length));
    return context.invalid(syntax?.range ?? name, size ? [size] : (items ?? []), 'bad-array-size').type;
  }, base);
}

function limited(context: Context, name: Token, type: Type): Type {
  if (depthOf(type) > HLSL_LIMITS.nesting)
    return context.invalid(name, [], 'nested-too-deeply', [String(HLSL_LIMITS.nesting)]).type;
  const size = componentCount(type) || (type.kind === 'array' ? type.length : 0);
  return size > HLSL_LIMITS.components
    ? context.invalid(name, [], 'type-too-large', [name.text, String(HLSL_LIMITS.components)]).type
    : type;
}

function defineStruct(context: Context, name: Token, members: VariablesSyntax[]): Type {
  const fields = new Map<string, Field>();
  for (const { modifiers, type, declarators } of members) {
    const base = resolveType(context, type, modifiers);
    for (const declarator of declarators) {
      const { name: token, semantic, value } = declarator;
      const field: Field = {
        kind: 'field',
        name: token.text,
        type: withSizes(context, base, declarator),
        range: rangeOf(token),
        semantic,
        modifiers,
      };
      if (fields.has(field.name)) context.log.error(token, 'declared-twice', [field.name]);
      if (value) context.log.error(value.range, 'field-initialiser', [field.name]);
      context.refer(token, field);
      fields.set(field.name, field);
    }
  }
  const components = [...fields.values()].reduce((sum, field) => sum + componentCount(field.type), 0);
  const depth = [...fields.values()].reduce((deepest, field) => Math.max(deepest, depthOf(field.type)), 0) + 1;
  const struct: StructType = {
    kind: 'struct',
    name: name.text,
    fields: [...fields.values()],
    fieldsByName: fields,
    components,
    depth,
    range: rangeOf(name),
  };
  const type = limited(context, name, struct);
  if (name.text !== 'struct') declareType(context, name, type);
  return type;
}

function declareType(context: Context, name: Token, type: Type): void {
  context.declare({ kind: 'type', name: name.text, range: rangeOf(name), type, library: name.library }, name);
}
