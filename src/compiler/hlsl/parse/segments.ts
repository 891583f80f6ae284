// An edit leaves the declarations above it as they were, and passes share those of a CGINCLUDE. Each is parsed once.
import type { Log } from '../../diagnostics';
import { Recent } from '../../recent';
import { isSameRange } from '../../source';
import { withinLimits } from '../limits';
import type { DeclarationSyntax } from '../syntax';
import type { Segment, Token } from '../token';
import { Cursor, type Damage } from './cursor';
import { parseProgram, type ParsedProgram } from './program';

const libraries = new WeakMap<Segment, DeclarationSyntax[]>();
/** The reader's, by file and by place among the program's segments. */
const latest = new Recent<ParsedProgram & { tokens: Token[] }>(8);

/** A macro makes new tokens each time that it is expanded. */
function isSameToken(a: Token, b: Token | undefined): boolean {
  if (a === b) return true;
  if (a.text !== b?.text || !isSameRange(a, b) || a.startsLine !== b.startsLine || a.library !== b.library)
    return false;
  return a.spelling && b.spelling ? isSameRange(a.spelling, b.spelling) : a.spelling === b.spelling;
}

/** What still holds of the last parse under a key. */
function sharedStart(key: string, tokens: Token[]): ParsedProgram {
  const earlier = latest.get(key) ?? { tokens: [], declarations: [], milestones: [] };
  const changed = earlier.tokens.findIndex((token, k) => !isSameToken(token, tokens[k]));
  const milestones = earlier.milestones.filter((milestone) => changed < 0 || milestone.tokens <= changed);
  return { declarations: earlier.declarations.slice(0, milestones.at(-1)?.declarations ?? 0), milestones };
}

/** A declaration that is the same as last time is the same object, which the checker relies on. */
export function parseSegment(segment: Segment, index: number, log: Log, damage: Damage): DeclarationSyntax[] {
  const known = libraries.get(segment);
  if (known) return known;
  const { tokens, library } = segment;
  const key = `${index} ${tokens[0]?.file}`;
  const parsed = library ? { declarations: [], milestones: [] } : sharedStart(key, tokens);
  const cursor = new Cursor(tokens, log, damage);
  cursor.position = parsed.milestones.at(-1)?.tokens ?? 0;
  if (!withinLimits(() => parseProgram(cursor, parsed))) damage.wide = true;
  if (!library) latest.set(key, { ...parsed, tokens });
  else if (!log.hasErrors) libraries.set(segment, parsed.declarations);
  return parsed.declarations;
}
