import { firstOutput } from './intrinsics';
import type { Expression, Statement } from './tree';

export type TreeNode = Expression | Statement;

const NO_NODES: readonly TreeNode[] = [];

const present = (...nodes: (TreeNode | undefined)[]): TreeNode[] => nodes.filter((node) => node !== undefined);

/** In source order. For `a += b` they are `a` and `b`. */
export function childrenOf(node: TreeNode): readonly TreeNode[] {
  switch (node.kind) {
    case 'literal':
    case 'variable':
    case 'break':
    case 'continue':
    case 'discard':
      return NO_NODES;
    case 'field':
    case 'swizzle':
    case 'increment':
      return [node.target];
    case 'index':
      return [node.target, node.index];
    case 'unary':
    case 'conversion':
      return [node.operand];
    case 'binary':
      return [node.left, node.right];
    case 'assignment':
      return [node.target, node.operation?.right ?? node.value];
    case 'conditional':
    case 'if':
      return present(node.condition, node.whenTrue, node.whenFalse);
    case 'sequence':
      return [node.first, node.second];
    case 'construction':
    case 'invalid':
      return node.parts;
    case 'call':
    case 'intrinsic':
      return node.args;
    case 'block':
      return node.statements;
    case 'declaration':
      return node.variables.map(({ value }) => value).filter((value) => value !== undefined);
    case 'expression':
      return [node.expression];
    case 'loop':
      return node.form === 'do'
        ? present(node.body, node.condition)
        : present(node.start, node.condition, node.step, node.body);
    case 'switch':
      return [node.selector, ...node.cases.flatMap(({ statements }) => statements)];
    case 'return':
      return present(node.value);
  }
}

/** Visits a node and then everything inside it. */
export function walk(node: TreeNode, visit: (node: TreeNode) => void): void {
  visit(node);
  for (const child of childrenOf(node)) walk(child, visit);
}

/** The variable of which an expression names a part, as `o` in `o.uv[1].x`. */
export function rootOf(expression: Expression): Expression {
  const { kind } = expression;
  return kind === 'field' || kind === 'swizzle' || kind === 'index' ? rootOf(expression.target) : expression;
}

/** What a node itself assigns to. */
export function targetsOf(node: TreeNode): Expression[] {
  if (node.kind === 'assignment' || node.kind === 'increment') return [node.target];
  if (node.kind === 'call') return node.args.filter((_, k) => node.callee.parameters[k]?.direction !== 'in');
  return node.kind === 'intrinsic' ? node.args.slice(firstOutput(node.name)) : [];
}
