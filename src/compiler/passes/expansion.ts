import { applyEdits } from '../input/edits';
import { scopesIn } from '../shaderlab/tree';
import type { SourceBlock, SourceFile, SourceRange } from '../source';
import type { GeneratedCode } from '../unity/surface/passes';
import type { PassOutline } from './outline';

/** Without the indentation that its lines share, or the surface pragma. */
function plainText({ file, start, end }: SourceBlock): string {
  const lines = file.text
    .slice(start, end)
    .trimEnd()
    .split(/\r\n?|\n/);
  const kept = lines.filter((line) => !/^\s*#\s*pragma\s+surface\b/.test(line));
  const margin = kept.reduce((least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least), Infinity);
  return kept.map((line) => line.slice(margin)).join('\n');
}

const indented = (text: string, by: string): string => text.replace(/^(?=.)/gm, by);

function passText({ surface, blocks }: PassOutline, generated: GeneratedCode | undefined): string {
  const code = generated ? [generated.before, ...blocks, generated.after] : blocks;
  const body = `${surface?.header}\nCGPROGRAM\n${code.map(plainText).filter(Boolean).join('\n')}\nENDCG`;
  return `Pass\n{\n${indented(body, '    ')}\n}`;
}

/** The reader's file with each surface program replaced by its passes. It is a whole shader, and draws the same. */
export function expansionOf(
  file: SourceFile,
  passes: PassOutline[],
  generated: Map<PassOutline, GeneratedCode | undefined>,
): string {
  const replace = (range: SourceRange, text: string) => ({ ...range, text });
  const programs = [...new Set(passes.flatMap(({ code }) => code ?? []))];
  const edits = programs.map((program) => {
    const own = passes.filter(({ code }) => code === program).map((pass) => passText(pass, generated.get(pass)));
    return replace(program.range, indented(own.join('\n\n'), '        ').trimStart());
  });

  // The passes now hold the include blocks' code, so those go, unless a written pass needs them too.
  const allCode = passes.slice(0, 1).flatMap(({ scopes }) =>
    scopes
      .slice(0, 1)
      .flatMap(scopesIn)
      .flatMap(({ code }) => code),
  );
  if (allCode.every((block) => block.kind === 'include' || programs.includes(block)))
    for (const block of allCode) if (block.kind === 'include') edits.push(replace(block.range, ''));
  return applyEdits(
    file.text,
    edits.sort((a, b) => a.start - b.start),
  );
}
