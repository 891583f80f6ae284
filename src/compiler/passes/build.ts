import { errorAt, isError, Log, type Diagnostic } from '../diagnostics';
import { emitProgram } from '../glsl/emit';
import { analyse } from '../hlsl/analyse';
import type { Analysis, ProgramSource } from '../hlsl/analysis';
import { pragmaNamed } from '../hlsl/pragmas';
import type { CompileRequest } from '../result';
import { rangeOf } from '../source';
import { leftOutAmong } from './left-out';
import type { PassOutline } from './outline';
import { cachedProgram, type BuiltProgram } from './program-cache';
import type { Project } from './project';

type Options = Pick<CompileRequest, 'probe' | 'readable' | 'focus'>;

function entryPoint(pass: PassOutline, stage: 'vertex' | 'fragment', log: Log) {
  const entry = pragmaNamed(pass.pragmas, stage)?.words[0];
  if (!entry) log.error(pass.code?.keyword ?? pass.range, 'entry-pragma-missing', [stage, stage.slice(0, 4)]);
  return entry;
}

/** URP's library marks `fixed` types with macros, since our HLSL has them built in. */
function refuseFixedTypes({ macroUses }: Analysis, log: Log): void {
  for (const { range, macro } of macroUses) {
    if (!macro.name.startsWith('fixed') || !macro.range.file.startsWith('Packages/com.unity.')) continue;
    const half = macro.name.replace('fixed', 'half');
    log.error(range, 'fixed-in-urp', [macro.name, half], [{ ...rangeOf(range), text: half }]);
  }
}

function build(pass: PassOutline, source: ProgramSource, options: Options): BuiltProgram {
  const log = new Log();
  const { diagnostics } = log;
  const misplaced = !pragmaNamed(pass.pragmas, 'vertex') && pragmaNamed(pass.pragmas, 'surface');
  if (misplaced) log.error(misplaced.range, 'surface-in-pass');
  const vertex = misplaced ? undefined : entryPoint(pass, 'vertex', log);
  const fragment = vertex && entryPoint(pass, 'fragment', log);
  if (!vertex || !fragment) return { diagnostics };

  let analysis = analyse(source);
  const generated = analysis.diagnostics.some(isError) ? undefined : pass.surface?.generate(analysis, log);
  if (generated) analysis = analyse({ ...source, blocks: [generated.before, ...source.blocks, generated.after] });
  for (const diagnostic of analysis.diagnostics) log.add(diagnostic);
  refuseFixedTypes(analysis, log);
  if (log.hasErrors) return { diagnostics };

  const at = rangeOf(analysis.globals.some(({ name }) => name === vertex.text) ? fragment : vertex);
  const program = emitProgram(analysis, { vertex: vertex.text, fragment: fragment.text, at, ...options }, log);
  return { program, diagnostics, generated };
}

/** The reader cannot mend our files, so a fault that shows up there is put on the line that brought them in. */
function inReadersText(diagnostics: Diagnostic[], pass: PassOutline, project: Project): Diagnostic[] {
  const anchors = [pragmaNamed(pass.pragmas, 'surface')?.range, pass.code?.keyword];
  const anchor = anchors.find((range) => range && project.files.has(range.file)) ?? pass.range;
  return diagnostics.flatMap((diagnostic) => {
    if (project.files.has(diagnostic.file)) return [diagnostic];
    return isError(diagnostic) ? [errorAt(anchor, diagnostic.code, diagnostic.args)] : [];
  });
}

export function buildProgram(pass: PassOutline, source: ProgramSource, project: Project, options: Options) {
  const built = options.probe
    ? build(pass, source, options)
    : cachedProgram(source, JSON.stringify(options), (watched) => build(pass, watched, options));
  const leftOut = leftOutAmong(built.diagnostics, project);
  return { ...built, leftOut, diagnostics: leftOut ? [leftOut] : inReadersText(built.diagnostics, pass, project) };
}
