import type { Log } from '../../diagnostics';
import { shownValue } from '../../hlsl/constants';
import { isSmallPower } from '../../hlsl/intrinsics';
import type { Assignment, Expression, FunctionSymbol, IntrinsicCall, Variable } from '../../hlsl/tree';
import { childrenOf, walk, type TreeNode } from '../../hlsl/walk';
import { rangeOf } from '../../source';
import { propertyNamed, type Project } from '../project';
import { boundsOf, unconverted, union, type Bounds, type Holder } from './bounds';

/** Rounding in the bounds themselves must not count as a negative. */
const TOLERANCE = 1e-6;

function variablesIn(node: TreeNode): Variable[] {
  const found: Variable[] = [];
  walk(node, (inner) => inner.kind === 'variable' && found.push(inner.variable));
  return found;
}

/** Reads one program's functions from top to bottom, keeping the bounds of what each name holds. */
class PowSurvey {
  private readonly known = new Map<Holder, Bounds>();
  /** Variables that a condition or a `clip` has looked at, whose sign the reader may have dealt with. */
  private readonly guarded = new Set<Variable>();

  constructor(
    private readonly project: Project,
    private readonly log: Log,
  ) {}

  takeGlobal(variable: Variable): void {
    const limits = propertyNamed(this.project, variable.name)?.property.limits;
    if (limits) this.known.set(variable, union(limits));
    else if (variable.value) this.known.set(variable, boundsOf(variable.value, this.known));
  }

  visit(node: TreeNode, owner: FunctionSymbol, certain: boolean): void {
    const branches = node.kind === 'if' || node.kind === 'conditional';
    const test = branches ? node.condition : node.kind === 'intrinsic' && node.name === 'clip' && node;
    if (test) for (const variable of variablesIn(test)) this.guarded.add(variable);
    const always = certain && !branches && node.kind !== 'loop' && node.kind !== 'switch';
    for (const child of childrenOf(node)) this.visit(child, owner, always);

    if (node.kind === 'declaration') {
      for (const variable of node.variables) if (variable.value) this.hold(variable, variable.value, true);
    } else if (node.kind === 'assignment') this.assign(node, certain);
    else if (node.kind === 'return' && node.value) this.hold(owner, node.value, false);
    else if (node.kind === 'intrinsic' && node.name === 'pow') this.check(node);
  }

  private hold(holder: Holder, value: Expression, replaces: boolean): void {
    const [bounds, before] = [boundsOf(value, this.known), this.known.get(holder)];
    this.known.set(holder, before && !replaces ? union(before, bounds) : bounds);
  }

  private assign({ target, value }: Assignment, certain: boolean): void {
    let whole = target;
    while (whole.kind === 'swizzle' || whole.kind === 'index') whole = whole.target;
    if (whole.kind === 'field') this.hold(whole.field, value, certain && whole === target);
    // Within a branch the new value is what the lines after it in that branch see.
    if (whole.kind === 'variable') this.hold(whole.variable, value, whole === target);
  }

  private check({ args: [base, exponent], nameRange }: IntrinsicCall): void {
    if (!base || !exponent || isSmallPower(shownValue(unconverted(exponent)))) return;
    if (boundsOf(base, this.known)[0] > -TOLERANCE || variablesIn(base).some((one) => this.guarded.has(one))) return;
    const text = this.project.file(base.range.file)?.text.slice(base.range.start, base.range.end);
    // Where a macro wrote the call, there is no text of the base to change.
    const isWritten = base.range.start > nameRange.end;
    const fix = isWritten ? [{ ...rangeOf(base.range), text: `max(0, ${text})` }] : undefined;
    this.log.hint(base.range, 'pow-of-negative', [], fix);
  }
}

export function hintAtPow(project: Project, log: Log): void {
  for (const { analysis } of project.programs) {
    const survey = new PowSurvey(project, log);
    for (const symbol of analysis.globals.filter(({ library }) => !library)) {
      if (symbol.kind === 'variable') survey.takeGlobal(symbol);
      if (symbol.kind === 'function' && symbol.body) survey.visit(symbol.body, symbol, true);
    }
  }
}
