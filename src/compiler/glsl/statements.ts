import type {
  Declaration,
  Expression,
  FunctionSymbol,
  If,
  Loop,
  Return,
  Statement,
  Switch,
  Variable,
} from '../hlsl/tree';
import { componentCount, VOID } from '../hlsl/types';
import { targetsOf } from '../hlsl/walk';
import { atom, Precedence, typed, within } from './code';
import { zero } from './conversions';
import { writeDiscard } from './discard';
import { hasEffects } from './effects';
import { emitExpression } from './expressions';
import { labelOf } from './labels';
import { guardLoop } from './loop-guard';
import { Names } from './names';
import type { Unit } from './unit';

/** `receivesInputs` marks a function that the stage's inputs reach without passing through the reader's code. */
export function writeFunction(unit: Unit, symbol: FunctionSymbol, receivesInputs: boolean): void {
  const { returnType, range } = symbol;
  const statements = symbol.body?.statements ?? [];
  unit.function = symbol;
  unit.locals = new Names(unit.shared.names);
  const parameters = symbol.parameters.filter(({ type }) => type.kind !== 'samplerState');
  const list = parameters.map(
    (each) => (each.direction === 'in' ? '' : `${each.direction} `) + unit.declaration(each.type, unit.nameOf(each)),
  );
  unit.write(`${unit.typeName(returnType)} ${unit.shared.names.of(symbol)}(${list.join(', ')}) {`, range);
  unit.indented(() => {
    for (const parameter of parameters) {
      const value = typed(atom(unit.nameOf(parameter)), parameter.type);
      if (parameter.direction === 'out')
        unit.write(`${value.text} = ${zero(unit, parameter.type).text};`, parameter.range);
      if (parameter.direction === 'in' && receivesInputs)
        unit.recorder?.traceApart('input', parameter.range, value, parameter.name);
      unit.recorder?.catchVariable(parameter);
    }
    for (const statement of statements) writeStatement(unit, statement);
    if (returnType !== VOID && statements.at(-1)?.kind !== 'return')
      unit.write(`return ${zero(unit, returnType).text};`, range);
  });
  unit.write('}');
  unit.write('');
  unit.function = undefined;
}

function writeStatement(unit: Unit, node: Statement): void {
  switch (node.kind) {
    case 'block':
      unit.write('{');
      writeBody(unit, node);
      return unit.write('}');
    case 'declaration':
    case 'expression':
      if (node.kind === 'declaration') for (const variable of node.variables) writeLocal(unit, variable, node);
      else writeExpression(unit, node.expression);
      return unit.recorder?.catchWritten(node, (expression) => emitExpression(unit, expression));
    case 'if':
      return writeIf(unit, node, '');
    case 'loop':
      return writeLoop(unit, node);
    case 'switch':
      return writeSwitch(unit, node);
    case 'return':
      return writeReturn(unit, node);
    case 'discard':
      return writeDiscard(unit, node.range);
    default:
      unit.recorder?.traceStep('step', node.range);
      unit.write(`${node.kind};`, node.range);
  }
}

function writeBody(unit: Unit, body: Statement): void {
  unit.indented(() =>
    (body.kind === 'block' ? body.statements : [body]).forEach((statement) => writeStatement(unit, statement)),
  );
}

/** WebGL sets a variable without an initialiser to zero. */
function localDeclaration(unit: Unit, variable: Variable, { range }: Declaration): string {
  const { type, name, value: node } = variable;
  const value = node && emitExpression(unit, node);
  const traced = value && (unit.recorder?.trace('assignment', range, value, name) ?? value);
  return unit.declaration(type, unit.nameOf(variable)) + (traced ? ` = ${within(traced, Precedence.assignment)}` : '');
}

function writeLocal(unit: Unit, variable: Variable, statement: Declaration): void {
  const { type, value, storage, modifiers } = variable;
  const { range } = statement;
  if (type.kind === 'samplerState') return;
  if (type.kind === 'texture' && value) return void unit.aliases.set(variable, emitExpression(unit, value));
  if (Number.isNaN(componentCount(type))) return unit.shared.log.error(variable.range, 'texture-as-value');
  if (value && type.kind !== 'numeric') unit.recorder?.traceStep('step', range);
  if (storage === 'static' && !modifiers.includes('const')) {
    const name = unit.nameOf(variable);
    unit.definitions.add(`${unit.declaration(type, name)};\nbool sw_has${name} = false;`);
    if (value)
      unit.write(
        `if (!sw_has${name}) { sw_has${name} = true; ${name} = ${within(emitExpression(unit, value), Precedence.assignment)}; }`,
        range,
      );
  } else {
    unit.write(`${localDeclaration(unit, variable, statement)};`, range);
  }
  unit.recorder?.catchVariable(variable);
}

function writeExpression(unit: Unit, node: Expression): void {
  // WebGL refuses a comma beside a call that returns nothing.
  if (node.kind === 'sequence') return [node.first, node.second].forEach((part) => writeExpression(unit, part));
  const { recorder } = unit;
  const outputs = node.kind === 'call' || node.kind === 'intrinsic' ? targetsOf(node) : [];
  const showsValue =
    ((node.kind === 'assignment' || node.kind === 'increment') && node.type.kind === 'numeric') ||
    (node.kind === 'intrinsic' && node.name === 'clip');
  if (!showsValue) recorder?.traceStep('step', node.range);
  unit.write(`${emitExpression(unit, unused(unit, node)).text};`, node.range);
  for (const output of recorder?.traces ? outputs : []) {
    if (output.type.kind === 'numeric' && !hasEffects(output))
      recorder?.traceApart('assignment', node.range, emitExpression(unit, output), labelOf(output));
  }
}

/** Where nothing reads its result, `i++` is traced as `++i`, which shows the new value. */
function unused(unit: Unit, node: Expression): Expression {
  return node.kind === 'increment' && unit.recorder?.traces ? { ...node, prefix: true } : node;
}

function condition(unit: Unit, node: Expression) {
  const value = emitExpression(unit, node);
  return unit.recorder?.trace('condition', node.range, value) ?? value;
}

function writeIf(unit: Unit, node: If, lead: string): void {
  unit.write(`${lead}if (${condition(unit, node.condition).text}) {`, node.condition.range);
  writeBody(unit, node.whenTrue);
  if (node.whenFalse?.kind === 'if') return writeIf(unit, node.whenFalse, '} else ');
  if (node.whenFalse) {
    unit.write('} else {');
    writeBody(unit, node.whenFalse);
  }
  unit.write('}');
}

function writeLoop(unit: Unit, node: Loop): void {
  const { form, start, header } = node;
  const [counter, another] = start?.kind === 'declaration' ? start.variables : [];
  const fitsHeader =
    start?.kind === 'declaration' &&
    counter?.storage === 'local' &&
    !another &&
    !counter.outlivesLoop &&
    !unit.recorder;
  const opening = fitsHeader ? localDeclaration(unit, counter, start) : '';
  if (start && !fitsHeader) writeStatement(unit, start);

  const outer = unit.loop;
  unit.loop = node.range;
  const test = guardLoop(unit, header, node.condition && condition(unit, node.condition))?.text ?? 'true';
  const step = node.step ? emitExpression(unit, unused(unit, node.step)).text : '';
  unit.write({ for: `for (${opening}; ${test}; ${step}) {`, while: `while (${test}) {`, do: 'do {' }[form], header);
  unit.recorder?.startTurn();
  writeBody(unit, node.body);
  unit.write(form === 'do' ? `} while (${test});` : '}', header);
  unit.loop = outer;
}

function writeSwitch(unit: Unit, { selector, cases, range }: Switch): void {
  unit.write(`switch (${condition(unit, selector).text}) {`, selector.range);
  for (const { label, statements } of cases.length > 0 ? cases : [{ label: undefined, statements: [] }]) {
    unit.write(label === undefined ? 'default:' : `case ${label}:`, range);
    writeBody(unit, { kind: 'block', range, statements });
  }
  // GLSL wants a statement after the last label.
  if (cases.at(-1)?.statements.at(-1)?.kind !== 'break') unit.write('  break;');
  unit.write('}');
}

function writeReturn(unit: Unit, { value: node, range }: Return): void {
  if (node?.type.kind !== 'numeric') unit.recorder?.traceStep('step', range);
  if (node?.type === VOID) writeExpression(unit, node);
  if (!node || node.type === VOID) return unit.write('return;', range);
  const value = emitExpression(unit, node);
  unit.write(`return ${(unit.recorder?.trace('return', range, value) ?? value).text};`, range);
}
