import { errorAt, type Diagnostic } from '../diagnostics';
import type { TextEdit } from '../source';
import { editsFor } from './edits';
import type { Pasted } from './pasted';

const ENTITIES: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'", nbsp: ' ', emsp: ' ' };
const ENTITY = new RegExp(`&(?:amp;)*(?:${Object.keys(ENTITIES).join('|')}|#\\d{2,5}|#[xX][\\da-fA-F]{2,4});`, 'g');

function decodeEntity(entity: string): string {
  const name = entity.slice(1, -1).split(';').at(-1) ?? '';
  return ENTITIES[name] ?? String.fromCharCode(Number(name.replace('#', '0').replace(/^0(?=\d)/, '')));
}

/** Those that Unicode normalisation does not turn into ASCII. */
const LOOKALIKES: Record<string, string> = {
  '。': '.',
  '、': ',',
  '【': '[',
  '】': ']',
  '《': '<',
  '》': '>',
  '−': '-',
  '–': '-',
  '—': '-',
  '×': '*',
};
const CURLY_QUOTE = /[“”„]/g;
const FULL_WIDTH = new RegExp(`[\\uff01-\\uff5e${Object.keys(LOOKALIKES).join('')}]`, 'g');
const toAscii = (character: string) => LOOKALIKES[character] ?? character.normalize('NFKC');

/** Such characters are harmless in a `[Header]` or a skipped `#if`, so only one beside an error takes the blame. */
function besideError({ code, errors }: Pasted, edits: TextEdit[]): TextEdit | undefined {
  const breaks = [...code.matchAll(/\r\n|\r|\n/g)].map((found) => found.index);
  const linesOf = (offsets: number[]) => {
    let line = 0;
    return offsets.map((offset) => {
      while ((breaks[line] ?? Infinity) < offset) line++;
      return line;
    });
  };
  const errorLines = new Set(linesOf(errors.map((error) => error.start).sort((a, b) => a - b)));
  const lines = linesOf(edits.map((edit) => edit.start));
  return edits[lines.findIndex((line) => [-1, 0, 1].some((step) => errorLines.has(line + step)))];
}

/** One diagnostic for each kind of character that a web page or an input method put in place of the real one. */
export function explainCharacters(pasted: Pasted): Diagnostic[] {
  const { file, text, code } = pasted;
  const entities = editsFor(file, text, ENTITY, decodeEntity);
  const quotes = editsFor(file, code, CURLY_QUOTE, () => '"');
  const fullWidth = editsFor(file, code, FULL_WIDTH, toAscii);
  const kinds = [
    ['html-entities', entities],
    ['curly-quotes', quotes],
    ['full-width-punctuation', fullWidth],
  ] as const;
  const causes = kinds.flatMap(([kind, fix]) => {
    const inCode = fix.filter((edit) => code[edit.start] !== ' ');
    const blamed = besideError(pasted, inCode);
    return blamed ? [errorAt(blamed, kind, [text.slice(blamed.start, blamed.end), blamed.text], fix)] : [];
  });
  // Until `&quot;` is a quote again, what is inside a string cannot be told from code.
  return causes[0]?.code === 'html-entities' ? causes.slice(0, 1) : causes;
}
