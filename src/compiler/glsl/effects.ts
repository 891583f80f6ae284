import type { Expression, FunctionSymbol } from '../hlsl/tree';
import { childrenOf, rootOf, targetsOf, type TreeNode } from '../hlsl/walk';

const functions = new WeakMap<FunctionSymbol, boolean>();

/** Whether skipping it would be noticed. HLSL evaluates both sides of `&&`, `||` and `?:`, and GLSL does not. */
export function hasEffects(node: TreeNode, countsLocals = true): boolean {
  const outlives = (target: Expression) => {
    const root = rootOf(target);
    return countsLocals || root.kind !== 'variable' || ['uniform', 'static'].includes(root.variable.storage);
  };
  if (node.kind === 'discard' || (node.kind === 'intrinsic' && node.name === 'clip')) return true;
  if (targetsOf(node).some(outlives) || (node.kind === 'call' && functionHasEffects(node.callee))) return true;
  return childrenOf(node).some((child) => hasEffects(child, countsLocals));
}

function functionHasEffects(callee: FunctionSymbol): boolean {
  const effects = functions.get(callee) ?? (callee.body !== undefined && hasEffects(callee.body, false));
  functions.set(callee, effects);
  return effects;
}
