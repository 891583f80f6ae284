import type { Log } from '../diagnostics';
import { needsFragmentStage } from '../hlsl/intrinsics';
import { HLSL_LIMITS } from '../hlsl/limits';
import { isGlobal, type FunctionSymbol, type Variable } from '../hlsl/tree';
import type { Type } from '../hlsl/types';
import { walk, type TreeNode } from '../hlsl/walk';
import type { Stage } from '../program';
import type { SourceRange } from '../source';

/** What one stage's entry point uses, each after all that it needs. */
export interface Reach {
  functions: FunctionSymbol[];
  globals: Variable[];
  types: Set<Type>;
  hasReadersLoops: boolean;
  /** How many the reader wrote in these functions. */
  literals: number;
}

/** Also reports what is wrong only in this stage, or only because it is reached. */
export function findReach(entry: FunctionSymbol, stage: Stage, log: Log): Reach {
  const reach: Reach = { functions: [], globals: [], types: new Set(), hasReadersLoops: false, literals: 0 };
  const sizes = new Map<FunctionSymbol | Variable, number>();
  const stack = new Set<FunctionSymbol | Variable>();

  const noteType = (type: Type): void => {
    if (type.kind === 'numeric' || reach.types.has(type)) return;
    reach.types.add(type);
    if (type.kind === 'array') noteType(type.element);
    if (type.kind === 'struct') for (const field of type.fields) noteType(field.type);
  };

  /** `blame` is the reader's last call on the way here. */
  const visit = (symbol: FunctionSymbol | Variable, blame: SourceRange): number => {
    if (stack.has(symbol)) log.error(blame, 'recursion', [symbol.name]);
    if (stack.size > HLSL_LIMITS.callDepth) log.error(blame, 'nested-too-deeply', [String(HLSL_LIMITS.callDepth)]);
    if (stack.has(symbol) || stack.size > HLSL_LIMITS.callDepth) return 0;
    const known = sizes.get(symbol);
    if (known !== undefined) return known;

    let size = 0;
    const inspect = (node: TreeNode) => {
      const at = symbol.library ? blame : node.range;
      size++;
      if ('type' in node) noteType(node.type);
      if (node.kind === 'call') size += visit(node.callee, at);
      else if (node.kind === 'variable' && isGlobal(node.variable)) visit(node.variable, at);
      else if (node.kind === 'declaration') for (const { type } of node.variables) noteType(type);
      else if (node.kind === 'literal') reach.literals += Number(!node.library && symbol.kind === 'function');
      else if (node.kind === 'loop') reach.hasReadersLoops ||= !symbol.library;
      else if (stage === 'vertex') rejectInVertexStage(node, at, log);
    };
    const root = symbol.kind === 'function' ? symbol.body : symbol.storage === 'static' ? symbol.value : undefined;
    stack.add(symbol);
    if (root) walk(root, inspect);
    stack.delete(symbol);
    sizes.set(symbol, size);
    if (symbol.kind === 'function') {
      for (const type of [symbol.returnType, ...symbol.parameters.map((parameter) => parameter.type)]) noteType(type);
      reach.functions.push(symbol);
    } else {
      reach.globals.push(symbol);
    }
    return size;
  };

  if (visit(entry, entry.range) > HLSL_LIMITS.inlinedSize) log.error(entry.range, 'program-too-large', [entry.name]);
  return reach;
}

function rejectInVertexStage(node: TreeNode, at: SourceRange, log: Log): void {
  if (node.kind === 'discard') log.error(at, 'fragment-stage-only', ['discard']);
  if (node.kind !== 'intrinsic' || !needsFragmentStage(node.name, node.args.length)) return;
  const [, sampler] = /^(tex(?:1D|2D|3D|CUBE)|\.Sample)/.exec(node.name) ?? [];
  if (sampler)
    log.error(at, 'samples-in-vertex-stage', [node.name, sampler + (sampler === '.Sample' ? 'Level' : 'lod')]);
  else log.error(at, 'fragment-stage-only', [node.name]);
}
