// Rough bounds on values, enough to tell a likely negative from a safe one. What is unknown is taken to lie from 0 to
// 1, as colours and uvs do, and a dot product from -1 to 1, so only a visible source of negatives is ever reported.
import type { Expression, FunctionSymbol, IntrinsicCall, Variable } from '../../hlsl/tree';
import type { Field } from '../../hlsl/types';

export type Bounds = readonly [low: number, high: number];
export type Holder = Variable | Field | FunctionSymbol;

const UNIT: Bounds = [0, 1];
const SIGNED: Bounds = [-1, 1];

const around = (values: number[]): Bounds => [
  values.reduce((low, value) => Math.min(low, value), Infinity),
  values.reduce((high, value) => Math.max(high, value), -Infinity),
];
export const union = (...all: Bounds[]): Bounds => around(all.flat());
const combine = (a: Bounds, b: Bounds, operate: (x: number, y: number) => number): Bounds =>
  around(a.flatMap((x) => b.map((y) => operate(x, y) || 0)));

const OPERATIONS: Record<string, (x: number, y: number) => number> = {
  '+': (x, y) => x + y,
  '-': (x, y) => x - y,
  '*': (x, y) => x * y,
  '/': (x, y) => x / y,
  min: Math.min,
  max: Math.max,
};

export const unconverted = (node: Expression): Expression =>
  node.kind === 'conversion' ? unconverted(node.operand) : node;

function isSameValue(first: Expression | undefined, second: Expression | undefined): boolean {
  const [a, b] = [first && unconverted(first), second && unconverted(second)];
  if (a?.kind === 'variable' && b?.kind === 'variable') return a.variable === b.variable;
  if (a?.kind === 'field' && b?.kind === 'field') return a.field === b.field && isSameValue(a.target, b.target);
  if (a?.kind !== 'swizzle' || b?.kind !== 'swizzle') return false;
  return a.components.join() === b.components.join() && isSameValue(a.target, b.target);
}

const magnitude = ([low, high]: Bounds): Bounds => [0, Math.max(-low, high)];

function ofIntrinsic({ name, args }: IntrinsicCall, of: (node: Expression) => Bounds): Bounds {
  const [a = UNIT, b = UNIT, c = UNIT] = args.map(of);
  const operation = OPERATIONS[name];
  if (operation) return combine(a, b, operation);
  if (name === 'dot') return isSameValue(args[0], args[1]) || (a[0] >= 0 && b[0] >= 0) ? UNIT : SIGNED;
  if (/^(sin|cos|tan|asin|atan2?|cross|reflect|refract|mul|log\d*|dd[xy].*)$/.test(name)) return SIGNED;
  if (/^(normalize|sign)$/.test(name)) return a[0] < 0 ? SIGNED : UNIT;
  if (/^(floor|ceil|round|trunc|fmod)$/.test(name)) return a;
  if (name === 'abs') return magnitude(a);
  if (name === 'lerp') return union(a, b);
  return name === 'clamp' ? union(b, c) : UNIT;
}

/** `known` holds what assignments and properties have shown so far. */
export function boundsOf(node: Expression, known: Map<Holder, Bounds>): Bounds {
  const of = (inner: Expression) => boundsOf(inner, known);
  const held = (holder: Variable | Field) =>
    known.get(holder) ?? (/^(POSITION|NORMAL|TANGENT)/i.test(holder.semantic ?? '') ? SIGNED : UNIT);
  switch (node.kind) {
    case 'literal':
      return [node.value, node.value];
    case 'variable':
      return /^_(Sin|Cos)Time$/.test(node.variable.name) ? SIGNED : held(node.variable);
    case 'field':
      return held(node.field);
    case 'swizzle':
    case 'index':
      return of(node.target);
    case 'conversion':
      return of(node.operand);
    case 'unary':
      return node.operator === '-' ? around(of(node.operand).map((end) => -end)) : UNIT;
    case 'binary': {
      const operation = OPERATIONS[node.operator];
      const bounds = operation ? combine(of(node.left), of(node.right), operation) : UNIT;
      return node.operator === '*' && isSameValue(node.left, node.right) ? magnitude(bounds) : bounds;
    }
    case 'conditional':
      return union(of(node.whenTrue), of(node.whenFalse));
    case 'construction':
      return around(node.parts.flatMap(of));
    case 'call':
      return known.get(node.callee) ?? UNIT;
    case 'intrinsic':
      return ofIntrinsic(node, of);
    default:
      return UNIT;
  }
}
