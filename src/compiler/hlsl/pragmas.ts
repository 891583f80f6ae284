import { rangeOf, spanning, wholeOf, type SourceBlock, type SourceRange } from '../source';
import type { ProgramSource } from './analysis';
import { tokenize } from './lexer';
import type { Token } from './token';

export interface PragmaWord extends SourceRange {
  text: string;
}

/** `#pragma surface surf Lambert vertex:vert` has the name `surface` and three words. */
export interface PragmaLine {
  name: string;
  words: PragmaWord[];
  range: SourceRange;
}

interface Directives {
  pragmas: PragmaLine[];
  withPragmas: string[];
}

const scanned = new WeakMap<readonly Token[], Directives>();

function wordsOf(tokens: Token[]): PragmaWord[] {
  const words: PragmaWord[] = [];
  for (const token of tokens) {
    const last = words.at(-1);
    if (token.text === ';' || token.text === ',') continue;
    if (last && (token.start === last.end || token.text === ':' || last.text.endsWith(':')))
      words[words.length - 1] = { ...spanning(last, token), text: last.text + token.text };
    else words.push({ ...rangeOf(token), text: token.text });
  }
  return words;
}

function scan(tokens: readonly Token[]): Directives {
  const found: Directives = { pragmas: [], withPragmas: [] };
  tokens.forEach((hash, index) => {
    if (hash.text !== '#' || !hash.startsLine) return;
    let end = index + 1;
    while (tokens[end]?.startsLine === false) end++;
    const [directive, name, ...rest] = tokens.slice(index + 1, end);
    if (name && directive?.text === 'pragma')
      found.pragmas.push({ name: name.text, words: wordsOf(rest), range: spanning(hash, rest.at(-1) ?? name) });
    if (name && directive?.text === 'include_with_pragmas') found.withPragmas.push(name.text.replaceAll('"', ''));
  });
  scanned.set(tokens, found);
  return found;
}

/** Unity reads these before it preprocesses, so one in a plain `#include` does not count. */
export function pragmasIn(
  blocks: SourceBlock[],
  files: Pick<ProgramSource, 'include'>,
  seen = new Set<string>(),
): PragmaLine[] {
  return blocks.flatMap((block) => {
    const tokens = tokenize(block);
    const { pragmas, withPragmas } = scanned.get(tokens) ?? scan(tokens);
    const included = withPragmas.flatMap((path) => {
      const file = files.include(path, block.file);
      return file && !seen.has(file.path) && seen.add(file.path) ? [wholeOf(file)] : [];
    });
    return [...pragmasIn(included, files, seen), ...pragmas];
  });
}

export const pragmaNamed = (pragmas: PragmaLine[], name: string): PragmaLine | undefined =>
  pragmas.findLast((pragma) => pragma.name === name);
