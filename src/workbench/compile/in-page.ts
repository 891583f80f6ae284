// A worker answers after the browser has painted the keystroke, so the picture would trail the text by a frame. A
// shader that compiles too quickly to be felt is therefore compiled in the page.
import type { compile } from '../../compiler/compile';
import type { CompiledShader, CompileRequest } from '../../compiler/result';

const MOST_CHARACTERS = 12_000;
const QUICK_MILLISECONDS = 16;
/** A short text can still be slow. The worker then takes over for this many times as long as the compile took. */
const REST_FACTOR = 50;
const REHEARSALS = 8;

let compiler: typeof compile | undefined;
let restsUntil = 0;
let knownFiles: CompileRequest['files'] | undefined;

const isShort = ({ files }: CompileRequest) =>
  Object.values(files).reduce((sum, text) => sum + text.length, 0) <= MOST_CHARACTERS;

/** Gives nothing if it is a job for the worker. */
export function compileInPage(request: CompileRequest): Promise<CompiledShader> | undefined {
  const start = performance.now();
  if (!compiler || start < restsUntil || !isShort(request)) return undefined;
  knownFiles = request.files;
  return compiler(request).finally(() => {
    const took = performance.now() - start;
    if (took > QUICK_MILLISECONDS) restsUntil = start + took * REST_FACTOR;
  });
}

/** Loads the compiler and the shader's includes, and runs the code until it is fast, before the first edit. */
export async function rehearseInPage(request: CompileRequest): Promise<void> {
  const { files, main } = request;
  if (files === knownFiles || !isShort(request)) return;
  knownFiles = files;
  const { compile } = await import('../../compiler/compile');
  for (let round = compiler ? 0 : REHEARSALS; round > 0; round--) {
    // The compiler keeps its work on tokens that have not moved, so each round moves them all.
    const text = files[main]?.replaceAll(/(CG|HLSL)(PROGRAM|INCLUDE)/g, `$&${' '.repeat(round)}`) ?? '';
    const start = performance.now();
    await compile({ ...request, files: { ...files, [main]: text } });
    if (round < REHEARSALS && performance.now() - start > QUICK_MILLISECONDS) break;
    await new Promise((resolve) => setTimeout(resolve));
  }
  await compile(request);
  compiler = compile;
}
