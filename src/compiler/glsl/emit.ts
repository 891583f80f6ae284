import { isError, Log } from '../diagnostics';
import type { Analysis } from '../hlsl/analysis';
import { withinLimits } from '../hlsl/limits';
import type { FunctionSymbol } from '../hlsl/tree';
import { nearestName } from '../nearest-name';
import type { Probe, Program, Stage } from '../program';
import { rangeOf, type SourceRange } from '../source';
import { upTo } from './code';
import { asFloat32, MOST_NUMBERS, placedLiterals } from './literals';
import { Names } from './names';
import { findProbeTarget } from './probe-target';
import { Recorder } from './probes';
import { findReach, type Reach } from './reach';
import { signatureOf, type Slot } from './signature';
import { attributesOf, finishStage, writeStage, type StagePlan } from './stage';
import { isSystemInput } from './stage-io';
import { Unit, type Shared } from './unit';

export interface EmitOptions {
  vertex: string;
  fragment: string;
  /** Takes the blame for what has no place of its own, such as a missing entry point. */
  at: SourceRange;
  probe?: Probe;
  readable?: boolean;
  focus?: SourceRange | undefined;
}

/** Gives nothing if the analysis has errors, which are the caller's to report, or if this adds errors to the log. */
export function emitProgram(analysis: Analysis, options: EmitOptions, log: Log): Program | undefined {
  if (analysis.diagnostics.some(isError)) return undefined;
  const ownLog = new Log();
  let program: Program | undefined;
  if (!withinLimits(() => (program = link(analysis, options, ownLog))))
    ownLog.error(options.at, 'program-too-large', [options.fragment]);
  for (const diagnostic of ownLog.diagnostics) log.add(diagnostic);
  return ownLog.hasErrors ? undefined : program;
}

function link(analysis: Analysis, options: EmitOptions, log: Log): Program | undefined {
  const vertexEntry = findEntry(analysis, 'vertex', options, log);
  const fragmentEntry = findEntry(analysis, 'fragment', options, log);
  if (!vertexEntry || !fragmentEntry || log.hasErrors) return undefined;
  const vertexReach = findReach(vertexEntry, 'vertex', log);
  const fragmentReach = findReach(fragmentEntry, 'fragment', log);
  if (log.hasErrors) return undefined;

  const shared = share(analysis, [vertexReach, fragmentReach], options, log);
  const vertex = planStage(new Unit('vertex', shared), vertexEntry, vertexReach, options);
  const fragment = planStage(new Unit('fragment', shared), fragmentEntry, fragmentReach, options);
  const varyings = connect(vertex, fragment, log);
  if (log.hasErrors) return undefined;
  writeStage(fragment, varyings);
  writeStage(vertex, varyings);

  const literals = [...(shared.numbers?.values() ?? [])];
  return {
    vertex: finishStage(vertex, varyings),
    fragment: finishStage(fragment, varyings),
    uniforms: [...shared.uniforms].map(([variable, uniform]) => {
      const samplerState = shared.samplerStates.get(variable);
      return samplerState ? { ...uniform, samplerState } : uniform;
    }),
    attributes: attributesOf(vertex),
    numbers: upTo(Math.ceil(literals.length / 4) * 4).map((k) => asFloat32(literals[k]?.literal.value ?? 0)),
    hasManyNumbers: shared.hasManyNumbers,
    literals: placedLiterals(shared, analysis),
    loops: shared.loops,
    sites: shared.sites,
  };
}

function findEntry(analysis: Analysis, stage: Stage, options: EmitOptions, log: Log): FunctionSymbol | undefined {
  // The pragma may name a macro that names the function.
  const name = analysis.expandName(options[stage]);
  const functions = analysis.globals.filter((symbol) => symbol.kind === 'function');
  const entry = functions.findLast((symbol) => symbol.name === name);
  if (entry) {
    analysis.complete(entry, log);
    return entry;
  }
  const written = analysis.pragmas.find(({ tokens }) => tokens[0]?.text === stage)?.tokens[1];
  const meant = nearestName(
    name,
    functions.map((symbol) => symbol.name),
  );
  const at = written && !written.library ? written : options.at;
  if (meant)
    log.error(at, 'unknown-name-near', [name, meant], at === written ? [{ ...rangeOf(at), text: meant }] : undefined);
  else log.error(at, 'missing-entry-point', [stage, name]);
  return undefined;
}

/** Global names are given out first, so that no local can hide one. */
function share(analysis: Analysis, reaches: Reach[], { readable, focus }: EmitOptions, log: Log): Shared {
  const names = new Names();
  for (const { globals, functions, types } of reaches) {
    for (const symbol of [...globals, ...functions, ...types])
      if (['variable', 'function', 'struct'].includes(symbol.kind)) names.of(symbol);
  }
  const guardsLoops = !readable && reaches.some(({ hasReadersLoops }) => hasReadersLoops);
  return {
    log,
    names,
    numbers: readable ? undefined : new Map(),
    hasManyNumbers: reaches.reduce((sum, { literals }) => sum + literals, 0) > MOST_NUMBERS,
    focus,
    spelled: new Set(),
    written: analysis.written(),
    uniforms: new Map(),
    samplerStates: new Map(),
    guardsLoops,
    loops: [],
    sites: [],
    tracedLoops: [],
  };
}

function planStage(unit: Unit, entry: FunctionSymbol, reach: Reach, { probe, at }: EmitOptions): StagePlan {
  if (probe)
    unit.recorder = new Recorder(unit, probe.kind === 'trace' ? 'trace' : findProbeTarget(reach, probe.range), at);
  return { unit, entry, reach, signature: signatureOf(unit, entry) };
}

/** Gives the vertex stage's outputs that the fragment stage takes in. */
function connect(vertex: StagePlan, fragment: StagePlan, log: Log): Slot[] {
  const { outputs } = vertex.signature;
  const position = outputs.find(({ semantic }) => semantic === 'POSITION0');
  if (!position) log.error(vertex.entry.range, 'missing-position', [vertex.entry.name]);
  else if (position.type.columns < 4) log.error(position.range, 'position-needs-four', [position.type.name]);
  for (const { semantic, range } of fragment.signature.outputs) {
    if (!/^(SV_TARGET|COLOR|SV_DEPTH\w*|SV_COVERAGE)\d$/.test(semantic))
      log.error(range, 'bad-fragment-output', [semantic.replace(/0$/, '')]);
  }
  const wanted = new Set(
    fragment.signature.inputs.filter((slot) => !isSystemInput(slot)).map(({ semantic }) => semantic),
  );
  return outputs.filter(({ semantic }) => wanted.has(semantic));
}
