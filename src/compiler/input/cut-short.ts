import { errorAt, type Diagnostic } from '../diagnostics';
import { SHADER_HEADER } from './mask';
import { rangeOfMatch, type Pasted } from './pasted';

const STRUCTURE = /[{}]|\b(?:CG|HLSL)(?:PROGRAM|INCLUDE)\b|\bEND(?:CG|HLSL)\b/g;

/** A line of dots that stands for code which an article left out. */
export function explainElision({ file, code }: Pasted): Diagnostic | undefined {
  const found = /^[ \t]*(?:\.{3,}|…+)[ \t]*$/m.exec(code);
  return found ? errorAt(rangeOfMatch(file, found), 'code-left-out') : undefined;
}

/** What is still open where the text stops. */
function openAtEnd(code: string): { blocks: number; program?: { braces: number; closer: string } } {
  const open: ReturnType<typeof openAtEnd> = { blocks: 0 };
  for (const [token] of code.matchAll(STRUCTURE)) {
    const step = token === '{' ? 1 : token === '}' ? -1 : 0;
    if (step === 0)
      open.program = token.startsWith('END')
        ? undefined
        : { braces: 0, closer: token.startsWith('CG') ? 'ENDCG' : 'ENDHLSL' };
    else if (open.program) open.program.braces += step;
    else open.blocks += step;
  }
  return open;
}

export function explainCutShort({ file, text, code }: Pasted): Diagnostic | undefined {
  const { blocks, program } = openAtEnd(code);
  const written = code.trimEnd();
  if (blocks <= 0 || !SHADER_HEADER.test(code)) return undefined;
  // A file that reaches its last brace lacks something in the middle, which the parser can point to.
  if (program ? program.braces < 0 : /[\r\n]\}$/.test(written.slice(-2))) return undefined;
  if (/\/\*/.test(text.slice(written.length)) && /\}\s*$/.test(text.slice(-100))) return undefined;

  const at = { file, start: written.length - 1, end: written.length };
  const end = text.trimEnd().length;
  const onlyBracesAreMissing =
    !program && /\bEND(?:CG|HLSL)\b/.test(code) && /(?:\}|ENDCG|ENDHLSL|")$/.test(written.slice(-8));
  const fix = onlyBracesAreMissing ? [{ file, start: end, end, text: '\n}'.repeat(blocks) }] : undefined;
  return errorAt(at, 'cut-short', [program?.closer ?? '}'], fix);
}
