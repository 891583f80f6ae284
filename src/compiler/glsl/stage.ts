import type { FunctionSymbol } from '../hlsl/tree';
import { FLOAT4, VOID } from '../hlsl/types';
import { walk } from '../hlsl/walk';
import { COLOUR_OUTPUT, NUMBERS_UNIFORM, type StageCode } from '../program';
import { atom, typed } from './code';
import { declareGlobal } from './globals';
import { LOOP_GUARD } from './loop-guard';
import { probeState, START_PROBE } from './probes';
import type { Reach } from './reach';
import { fragmentReport, reportVaryings, vertexReport } from './reports';
import { argumentName, RESULT, type Signature, type Slot } from './signature';
import { attributeName, readInput, varyingDeclaration, writeOutput } from './stage-io';
import { writeFunction } from './statements';
import type { Line, Unit } from './unit';

export interface StagePlan {
  unit: Unit;
  entry: FunctionSymbol;
  reach: Reach;
  signature: Signature;
}

export const attributesOf = ({ signature }: StagePlan): string[] => [
  ...new Set(signature.inputs.flatMap((slot) => attributeName(slot) ?? [])),
];

export function writeStage(plan: StagePlan, varyings: Slot[]): void {
  const { unit, reach } = plan;
  const initialisers = reach.globals.map((variable) => declareGlobal(unit, variable));
  unit.write('');
  const receivers = unit.recorder?.traces && unit.stage === 'fragment' ? receiversOfInputs(plan) : undefined;
  for (const symbol of reach.functions) writeFunction(unit, symbol, receivers?.has(symbol) ?? false);
  unit.write('void main() {');
  unit.indented(() => {
    if (unit.recorder) unit.write(START_PROBE);
    reach.globals.forEach((variable, k) => {
      const initialiser = initialisers[k];
      if (initialiser) unit.write(initialiser());
      unit.recorder?.catchVariable(variable);
    });
    writeEntryCall(plan, varyings);
    for (const line of (unit.stage === 'vertex' ? vertexReport : fragmentReport)(unit)) unit.write(line);
  });
  unit.write('}');
}

/** The entry point, or where that is generated, the reader's functions that it calls. */
function receiversOfInputs({ entry }: StagePlan): Set<FunctionSymbol> {
  const receivers = new Set([entry]);
  for (const { library, body } of receivers)
    if (library && body) walk(body, (node) => node.kind === 'call' && receivers.add(node.callee));
  return receivers;
}

function writeEntryCall({ unit, entry, signature }: StagePlan, varyings: Slot[]): void {
  const args = entry.parameters.map((_, k) => argumentName(k));
  entry.parameters.forEach(({ type }, k) => unit.write(`${unit.declaration(type, argumentName(k))};`));
  for (const slot of signature.inputs) {
    const source = readInput(unit, slot, varyings);
    if (source) unit.write(`${slot.place} = ${source.text};`);
  }
  const result = entry.returnType === VOID ? '' : `${unit.declaration(entry.returnType, RESULT)} = `;
  unit.write(`${result}${unit.shared.names.of(entry)}(${args.join(', ')});`);
  const stores = signature.outputs.flatMap((slot) => writeOutput(unit, slot, varyings) ?? []);
  if (unit.stage === 'fragment' && !stores.some((store) => store.startsWith(COLOUR_OUTPUT)))
    stores.push(`${COLOUR_OUTPUT} = vec4(0.0);`);
  for (const store of stores) unit.write(store);
  if (unit.stage === 'fragment')
    unit.recorder?.traceApart('output', entry.range, typed(atom(COLOUR_OUTPUT), FLOAT4), entry.semantic ?? 'SV_Target');
}

/** Puts the text together, once both stages are written and the count of numbers is known. */
export function finishStage(plan: StagePlan, varyings: Slot[]): StageCode {
  const { unit } = plan;
  const { numbers, guardsLoops } = unit.shared;
  const direction = unit.stage === 'vertex' ? 'out' : 'in';
  const head = [
    '#version 300 es\nprecision highp float;\nprecision highp int;\n',
    ...(unit.stage === 'vertex'
      ? attributesOf(plan).map((name) => `in vec4 ${name};`)
      : [`out vec4 ${COLOUR_OUTPUT};`]),
    ...varyings.map((varying) => varyingDeclaration(varying, direction)),
    ...reportVaryings(unit, direction),
    ...(numbers?.size ? [`uniform vec4 ${NUMBERS_UNIFORM}[${Math.ceil(numbers.size / 4)}];`] : []),
    '',
    ...(guardsLoops ? [LOOP_GUARD] : []),
    ...(unit.recorder ? [probeState(unit.shared)] : []),
    ...unit.definitions,
    '',
  ];
  const unplaced = (texts: Iterable<string>): Line[] =>
    [...texts]
      .join('\n')
      .split('\n')
      .map((text) => ({ text, origin: null }));
  const lines = [...unplaced(head), ...unit.lines, ...(unit.adapters.size > 0 ? unplaced(unit.adapters) : [])].filter(
    (line, k, all) => line.text || all[k - 1]?.text,
  );
  return { glsl: `${lines.map(({ text }) => text).join('\n')}\n`, origins: lines.map(({ origin }) => origin) };
}
