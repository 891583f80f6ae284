import type { Expression, FunctionSymbol, Variable } from '../hlsl/tree';
import { childrenOf, targetsOf, walk, type TreeNode } from '../hlsl/walk';
import { contains, type SourceRange } from '../source';
import type { Reach } from './reach';

/** Where the value that the reader pointed at can be caught. */
export type ProbeTarget =
  /** As it is worked out. */
  | { kind: 'expression'; expression: Expression }
  /** As it comes to exist. */
  | { kind: 'variable'; variable: Variable }
  /** After statements that write to it, as it cannot be wrapped where it stands. */
  | { kind: 'written'; expression: Expression; by: Set<TreeNode> };

export function findProbeTarget({ functions, globals }: Reach, range: SourceRange): ProbeTarget | undefined {
  const named = (variable: Variable) => variable.type.kind === 'numeric' && contains(variable.range, range);
  const global = globals.find(named);
  if (global) return { kind: 'variable', variable: global };
  const owner = functions.find(({ library, extent }) => !library && contains(extent, range));
  const path = owner?.body ? pathTo(owner.body, range) : [];
  const innermost = path.at(-1);
  const declared = innermost?.kind === 'declaration' ? innermost.variables : [];
  const variable =
    [...(owner?.parameters ?? []), ...declared].find(named) ?? declared.find(({ type }) => type.kind === 'numeric');
  if (owner && variable) return variableTarget(owner, variable);
  if (innermost?.kind === 'expression') path.push(innermost.expression);
  if (innermost?.kind === 'return' && innermost.value) path.push(innermost.value);
  return expressionTarget(path);
}

/** The nodes around a range, outermost first. All of a macro's nodes share one range, and the outermost stands for it. */
function pathTo(node: TreeNode, range: SourceRange): TreeNode[] {
  const child = childrenOf(node).find((each) => contains(each.range, range));
  return [node, ...(child ? pathTo(child, range) : [])];
}

function expressionTarget(path: TreeNode[]): ProbeTarget | undefined {
  const candidates = path.filter(
    (node): node is Expression =>
      'type' in node && node.type.kind === 'numeric' && !(node.kind === 'conversion' && !node.explicit),
  );
  const innermost = candidates.at(-1);
  const expression = innermost && candidates.find(({ range }) => contains(innermost.range, range));
  if (!expression) return undefined;

  let index = path.indexOf(expression);
  while (
    ['field', 'swizzle', 'index'].includes(path[index - 1]?.kind ?? '') &&
    childrenOf(path[index - 1] as TreeNode)[0] === path[index]
  )
    index--;
  const parent = path[index - 1];
  if (!parent || !targetsOf(parent).some((target) => target === path[index])) return { kind: 'expression', expression };
  const statement = path.findLast(({ kind }) => kind === 'expression' || kind === 'declaration');
  const isWhole = path[index] === expression && parent.kind === 'assignment';
  if (isWhole) return { kind: 'expression', expression: parent };
  return statement && { kind: 'written', expression, by: new Set([statement]) };
}

function variableTarget({ body }: FunctionSymbol, variable: Variable): ProbeTarget {
  const startsEmpty = variable.storage === 'parameter' ? variable.direction === 'out' : !variable.value;
  if (!startsEmpty || !body) return { kind: 'variable', variable };
  const by = new Set<TreeNode>();
  walk(body, (statement) => {
    if (statement.kind !== 'expression' && statement.kind !== 'declaration') return;
    walk(statement, (node) => node.kind === 'variable' && node.variable === variable && by.add(statement));
  });
  return {
    kind: 'written',
    expression: { kind: 'variable', range: variable.range, type: variable.type, variable },
    by,
  };
}
