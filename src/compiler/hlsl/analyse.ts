import { isError, Log, type Diagnostic } from '../diagnostics';
import { contains, type SourceRange } from '../source';
import type { Analysis, ProgramSource } from './analysis';
import { checkProgram } from './check/program';
import { withinLimits } from './limits';
import type { Damage } from './parse/cursor';
import { parseSegment } from './parse/segments';
import { Preprocessor } from './preprocess/preprocessor';

/** Preprocesses, parses and checks one program. It never throws for anything in the text. */
export function analyse(source: ProgramSource): Analysis {
  const log = new Log();
  const preprocessor = new Preprocessor(source, log);
  const finished = withinLimits(() => preprocessor.run());
  // A missing include or a broken #if loses declarations, and all that follows from that is noise.
  const preprocessed = finished && !log.hasErrors;
  const damage: Damage = { ranges: [], names: new Set(), wide: !preprocessed };
  const declarations = preprocessor.segments.flatMap((segment, index) =>
    parseSegment(segment, index, preprocessed ? log : new Log(), damage),
  );

  const checkerLog = new Log();
  const checked = checkProgram(declarations, checkerLog);
  for (const diagnostic of checkerLog.diagnostics) if (!followsFrom(damage, diagnostic)) log.add(diagnostic);

  const { pragmas, includes, macros, expander } = preprocessor;
  const readersFiles = new Set(
    [...source.blocks, ...includes].filter(({ file }) => !file.library).map(({ file }) => file.path),
  );
  const diagnostics = log.diagnostics.filter((each) => isError(each) || readersFiles.has(each.file));
  const expandName = (name: string) => macros.get(name)?.body[0]?.text ?? name;
  return {
    ...checked,
    expandName,
    diagnostics,
    pragmas,
    includes,
    macros: () => macros.all(),
    macroUses: expander.uses,
  };
}

function followsFrom({ wide, ranges, names }: Damage, diagnostic: Diagnostic): boolean {
  const touches = (range: SourceRange) => contains(range, diagnostic) || contains(diagnostic, range);
  if (wide || ranges.some(touches)) return true;
  if (diagnostic.code === 'missing-return') return ranges.length > 0;
  return diagnostic.code.startsWith('unknown-') && diagnostic.args.slice(0, 2).some((name) => names.has(name));
}
