import type { Expression, Variable } from '../hlsl/tree';
import { FLOAT4, INT, isMatrix, numeric, VOID, type NumericType, type Type } from '../hlsl/types';
import type { TreeNode } from '../hlsl/walk';
import { PROBE_UNIFORM, type ProbeSite } from '../program';
import type { SourceRange } from '../source';
import { atom, typed, type Value } from './code';
import { partsOf, resize } from './conversions';
import { labelOf } from './labels';
import type { ProbeTarget } from './probe-target';
import type { Shared, Unit } from './unit';

/** Only one site is read in a draw, so one counter serves: the turns of the loop that holds that site. */
export function probeState({ sites, tracedLoops }: Shared): string {
  const loops = [
    ...sites.map(({ loop, stage }) =>
      tracedLoops.findIndex((traced) => traced.range === loop && traced.stage === stage),
    ),
    -1,
  ];
  return `uniform ivec4 ${PROBE_UNIFORM};
vec4 sw_value = vec4(0.0);
int sw_runs = 0;
int sw_loopTurns = 0;
int sw_clippedBy = 0;
const int sw_loopOfSite[${loops.length}] = int[](${loops.join(', ')});
int sw_probedLoop;
void sw_startTurn(int loop) { if (loop == sw_probedLoop && sw_clippedBy == 0) sw_loopTurns++; }
void sw_record(int site, vec4 value) {
  if (site != ${PROBE_UNIFORM}.y || sw_clippedBy != 0) return;
  bool wanted = ${PROBE_UNIFORM}.z < 0 || ${PROBE_UNIFORM}.z == (sw_probedLoop < 0 ? sw_runs : sw_loopTurns - 1);
  if (wanted) sw_value = value;
  if (wanted || sw_probedLoop < 0) sw_runs++;
}`;
}

export const START_PROBE = `sw_probedLoop = sw_loopOfSite[clamp(${PROBE_UNIFORM}.y, 0, sw_loopOfSite.length() - 1)];`;

/** Adds the code that catches values. With a target it catches that alone, and without one it traces every statement. */
export class Recorder {
  private targetSite?: number;

  constructor(
    private readonly unit: Unit,
    private readonly target: ProbeTarget | 'trace' | undefined,
    /** Stands for places in the library. */
    private readonly program: SourceRange,
  ) {}

  get traces(): boolean {
    return this.target === 'trace';
  }

  /** Passes a value through unchanged, and records it on the way. */
  keep(site: number, value: Value): Value {
    const type = value.type as NumericType;
    const row = isMatrix(type) ? atom(`b[clamp(${PROBE_UNIFORM}.w, 0, ${type.rows - 1})]`) : atom('b');
    const padded = resize(row, numeric(isMatrix(type) ? 'float' : type.base, type.columns), FLOAT4);
    const args = [typed(atom(String(site)), INT), value];
    return typed(this.unit.helper('keep', type, args, `sw_record(a, ${padded.text}); return b;`), type);
  }

  /** A new site, if this place is traced. Wherever a fragment is clipped or leaves the shader, it is. */
  traceSite(kind: ProbeSite['kind'], range: SourceRange, type: Type, label = ''): number | undefined {
    const { inReadersCode } = this.unit;
    if (!this.traces || !(inReadersCode || kind === 'clip' || kind === 'output')) return undefined;
    return this.addSite(kind, inReadersCode || kind === 'output' ? range : this.program, type, label);
  }

  trace(kind: ProbeSite['kind'], range: SourceRange, value: Value, label = ''): Value {
    const site = value.type.kind === 'numeric' ? this.traceSite(kind, range, value.type, label) : undefined;
    return site === undefined ? value : this.keep(site, value);
  }

  /** Called at the top of a loop's body. */
  startTurn(): void {
    const { loop, stage, shared, inReadersCode } = this.unit;
    if (loop && inReadersCode)
      this.unit.write(`  sw_startTurn(${shared.tracedLoops.push({ range: loop, stage }) - 1});`);
  }

  /** Notes that a statement without a value ran. */
  traceStep(kind: 'step' | 'clip', range: SourceRange): number | undefined {
    const site = this.traceSite(kind, range, VOID);
    if (site !== undefined) this.unit.write(`sw_record(${site}, vec4(0.0));`);
    return site;
  }

  /** Records a value in a statement of its own; for a struct, each of its numeric fields. */
  traceApart(kind: ProbeSite['kind'], range: SourceRange, value: Value, label: string): void {
    const { type } = value;
    if (type.kind === 'struct') {
      partsOf(this.unit, value).forEach((part, k) =>
        this.traceApart(kind, range, part, `${label}.${type.fields[k]?.name}`),
      );
    }
    const traced = this.trace(kind, range, value, label);
    if (traced !== value) this.unit.write(`${traced.text};`);
  }

  catchExpression(node: Expression, value: Value): Value {
    const { target } = this;
    const wanted = typeof target === 'object' && target.kind === 'expression' && target.expression === node;
    return wanted ? this.keepTarget(node.range, value, labelOf(node)) : value;
  }

  /** Called where a variable has just been given its first value. */
  catchVariable(variable: Variable): void {
    const { target, unit } = this;
    if (typeof target !== 'object' || target.kind !== 'variable' || target.variable !== variable) return;
    unit.write(
      `${this.keepTarget(variable.range, typed(atom(unit.nameOf(variable)), variable.type), variable.name).text};`,
    );
  }

  catchWritten(statement: TreeNode, emit: (expression: Expression) => Value): void {
    const { target } = this;
    if (typeof target !== 'object' || target.kind !== 'written' || !target.by.has(statement)) return;
    this.unit.write(
      `${this.keepTarget(target.expression.range, emit(target.expression), labelOf(target.expression)).text};`,
    );
  }

  private keepTarget(range: SourceRange, value: Value, label: string): Value {
    this.targetSite ??= this.addSite('expression', range, value.type, label);
    return this.keep(this.targetSite, value);
  }

  private addSite(kind: ProbeSite['kind'], range: SourceRange, type: Type, label: string): number {
    const { stage, loop, shared, inReadersCode } = this.unit;
    const { rows, columns } = type.kind === 'numeric' ? type : { rows: 1, columns: 0 };
    return (
      shared.sites.push({
        kind,
        stage,
        range,
        label,
        type: type.name,
        rows,
        columns,
        ...(loop && inReadersCode && { loop }),
      }) - 1
    );
  }
}
