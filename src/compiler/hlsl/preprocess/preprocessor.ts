import type { Log } from '../../diagnostics';
import { Recent } from '../../recent';
import { rangeOf, spanning, wholeOf, type SourceBlock, type SourceFile, type SourceRange } from '../../source';
import type { Analysis, Pragma, ProgramSource } from '../analysis';
import { tokenize } from '../lexer';
import { HLSL_LIMITS, LimitReached } from '../limits';
import type { Segment, Token } from '../token';
import { holds } from './condition';
import { Expander } from './expander';
import { MacroTable, type MacroSnapshot } from './macro-table';

interface LibraryUnit {
  segment: Segment;
  pragmas: Pragma[];
  macros: MacroSnapshot;
}

interface Branch {
  opening: Token;
  active: boolean;
  /** No later branch can be taken. */
  settled: boolean;
}

const UNITS_PER_FILE = 48;
const units = new WeakMap<SourceFile, Recent<LibraryUnit>>();

export class Preprocessor {
  readonly segments: Segment[] = [];
  readonly pragmas: Pragma[] = [];
  readonly includes: Analysis['includes'] = [];
  readonly macros: MacroTable;
  readonly expander: Expander;
  private output: Token[] = [];
  private inLibrary = false;
  private depth = 0;

  constructor(
    private readonly source: ProgramSource,
    private readonly log: Log,
  ) {
    this.macros = new MacroTable(source.defines);
    this.expander = new Expander(this.macros, log);
  }

  run(): void {
    for (const block of this.source.blocks) this.enter(block);
    this.endSegment();
  }

  private endSegment(): void {
    if (this.output.length > 0) this.segments.push({ tokens: this.output, library: false });
    this.output = [];
  }

  private enter(block: SourceBlock): void {
    if (this.inLibrary || !block.file.library) return this.read(block);
    this.endSegment();
    const known = units.get(block.file) ?? new Recent<LibraryUnit>(UNITS_PER_FILE);
    const key = `${block.start} ${block.end} ${this.macros.history}`;
    const unit = known.get(key) ?? this.readLibrary(block);
    units.set(block.file, known);
    if (!this.log.hasErrors) known.set(key, unit);
    this.macros.restore(unit.macros);
    this.segments.push(unit.segment);
    this.pragmas.push(...unit.pragmas);
  }

  private readLibrary(block: SourceBlock): LibraryUnit {
    const pragmasBefore = this.pragmas.length;
    this.inLibrary = true;
    const macros = this.macros.record(() => this.read(block));
    this.inLibrary = false;
    // The reader's macros may have added tokens, whose places would be stale in a later compile.
    const tokens = this.output.map((token) => (token.library ? token : { ...token, library: true }));
    this.output = [];
    return { segment: { tokens, library: true }, pragmas: this.pragmas.splice(pragmasBefore), macros };
  }

  private read(block: SourceBlock): void {
    const written = tokenize(block);
    const tokens = (!block.file.library && this.source.rewrite?.(written, this.log)) || written;
    if (tokens[0]) this.expander.charge(tokens.length, tokens[0]);
    const branches: Branch[] = [];
    const startsDirective = (token?: Token) => token?.startsLine && token.text === '#';
    for (let start = 0, end = 1; start < tokens.length; start = end++) {
      const isDirective = startsDirective(tokens[start]);
      while (end < tokens.length && !(isDirective ? tokens[end]?.startsLine : startsDirective(tokens[end]))) end++;
      const active = branches.at(-1)?.active ?? true;
      if (isDirective) {
        const [name, ...rest] = tokens.slice(start + 1, end);
        if (name && !this.branch(name, rest, branches) && active) this.obey(name, rest, block.file);
      } else if (active) {
        this.expander.expand(tokens.slice(start, end), this.output);
      }
    }
    if (branches[0]) this.log.error(branches[0].opening, 'unclosed-if');
  }

  /** Follows `#if` and its kin, and says whether the directive was one. */
  private branch(name: Token, rest: Token[], branches: Branch[]): boolean {
    const innermost = branches.at(-1);
    const test = () => {
      if (!name.text.endsWith('def')) return holds(name, rest, this.macros, this.expander, this.log);
      if (rest[0]?.kind !== 'name') this.log.error(name, 'directive-needs-name', [name.text]);
      return Boolean(this.macros.get(rest[0]?.text ?? '')) === (name.text === 'ifdef');
    };
    if (['if', 'ifdef', 'ifndef'].includes(name.text)) {
      const skipped = innermost?.active === false;
      const active = !skipped && test();
      branches.push({ opening: name, active, settled: skipped || active });
    } else if (!['elif', 'else', 'endif'].includes(name.text)) {
      return false;
    } else if (!innermost) {
      this.log.error(name, 'directive-without-if', [name.text]);
    } else if (name.text === 'endif') {
      branches.pop();
    } else {
      innermost.active = !innermost.settled && (name.text === 'else' || test());
      innermost.settled ||= innermost.active;
    }
    return true;
  }

  private obey(name: Token, rest: Token[], file: SourceFile): void {
    const range = spanning(name, rest.at(-1) ?? name);
    switch (name.text) {
      case 'define':
      case 'undef':
        return this.define(name, rest);
      case 'include':
      case 'include_with_pragmas':
        return this.include(range, rest, file);
      case 'pragma':
        // Kept as a macro that no code can name, so that it is cached along with the others.
        if (rest[0]?.text === 'once') this.macros.set(`#${file.path}`, { name: '#', range, body: [] });
        this.pragmas.push({ range, tokens: rest });
        return;
      case 'error':
        return this.log.error(range, 'error-directive', [file.text.slice(name.end, range.end).trim()]);
      case 'line':
      case 'warning':
        return;
      default:
        this.log.error(name, 'unknown-directive', [name.text]);
    }
  }

  private define(directive: Token, [name, ...rest]: Token[]): void {
    if (name?.kind !== 'name') return this.log.error(directive, 'directive-needs-name', [directive.text]);
    if (directive.text === 'undef') return this.macros.set(name.text);
    const macro = { name: name.text, range: rangeOf(name), body: rest };
    if (rest[0]?.text !== '(' || rest[0].afterSpace) return this.macros.set(name.text, macro);
    const close = rest.findIndex(({ text }) => text === ')');
    if (close < 0) return this.log.error(name, 'unclosed-macro-call', [name.text]);
    const names = rest.slice(1, close).filter(({ text }) => text !== ',');
    const parameters = names.map(({ text }) => (text === '...' ? '__VA_ARGS__' : text));
    this.macros.set(name.text, { ...macro, parameters, body: rest.slice(close + 1) });
  }

  private include(line: SourceRange, rest: Token[], from: SourceFile): void {
    const [first] = rest[0]?.kind === 'name' ? this.expander.expand(rest) : rest;
    const close = first?.text === '<' ? rest.find(({ text }) => text === '>') : undefined;
    if (!first || (first.kind !== 'string' && !close)) return this.log.error(line, 'bad-include');
    const range = spanning(first, close ?? first);
    const path = close ? from.text.slice(first.end, close.start) : first.text.slice(1, -1);
    const file = this.source.include(path, from);
    if (!file) return this.log.error(range, 'missing-include', [path]);
    if (!this.inLibrary) this.includes.push({ range, file });
    if (this.macros.get(`#${file.path}`)) return;
    if (++this.depth > HLSL_LIMITS.includeDepth) {
      this.log.error(range, 'includes-too-deep', [String(HLSL_LIMITS.includeDepth), path]);
      throw new LimitReached();
    }
    this.enter(wholeOf(file));
    this.depth--;
  }
}
