import { shownValue } from '../hlsl/constants';
import type { Expression } from '../hlsl/tree';

/** A short name for what an expression refers to, such as `o.uv.x`; '' if it is more than a part of a variable. */
export function labelOf(node: Expression): string {
  if (node.kind === 'variable') return node.variable.name;
  if (node.kind === 'assignment') return labelOf(node.target);
  const owner = node.kind === 'field' || node.kind === 'swizzle' || node.kind === 'index' ? labelOf(node.target) : '';
  if (!owner) return '';
  if (node.kind === 'field') return `${owner}.${node.field.name}`;
  if (node.kind === 'swizzle')
    return `${owner}.${node.components.map((component) => 'xyzw'[component] ?? '_').join('')}`;
  const index = node.kind === 'index' ? shownValue(node.index) : NaN;
  return `${owner}[${Number.isNaN(index) ? '…' : index}]`;
}
