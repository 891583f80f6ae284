import { Log } from '../diagnostics';
import { emitProgram, type EmitOptions } from '../glsl/emit';
import { wholeOf, type SourceFile } from '../source';
import { analyse } from './analyse';

export const VERTEX = 'float4 vert(float4 p : POSITION) : SV_POSITION { return p; }';

/** Compiles bare HLSL with the entry points `vert` and `frag`, for tests of the language alone. */
export function compileHlsl(text: string, options: Partial<EmitOptions> = {}, includes: SourceFile[] = []) {
  const file = { path: 'main', text, library: false };
  const include = (path: string) => includes.find((other) => other.path === path);
  const analysis = analyse({ blocks: [wholeOf(file)], defines: {}, include });
  const log = new Log();
  const program = emitProgram(
    analysis,
    { vertex: 'vert', fragment: 'frag', at: { file: 'main', start: 0, end: 0 }, ...options },
    log,
  );
  return { analysis, program, diagnostics: [...analysis.diagnostics, ...log.diagnostics] };
}
