import type { Diagnostic, Log } from '../../diagnostics';
import type { MessageCode } from '../../messages/catalogue';
import { rangeOf, type SourceRange, type TextEdit } from '../../source';
import type { Token } from '../token';
import type { Expression, FunctionSymbol, GlobalSymbol, Reference, TypeSymbol, Variable } from '../tree';
import { ERROR } from '../types';

interface Scope {
  range: SourceRange;
  symbols: Map<string, Variable | TypeSymbol>;
}

/** All that checking one declaration or one library body adds, so that another program can take it over. */
export interface Findings {
  globals: GlobalSymbol[];
  locals: Variable[];
  references: Reference[];
  calls: { callee: FunctionSymbol; at: SourceRange }[];
  written: Variable[];
  diagnostics: Diagnostic[];
}

const noFindings = (): Findings => ({
  globals: [],
  locals: [],
  references: [],
  calls: [],
  written: [],
  diagnostics: [],
});

/** What the checker knows at one point of the program. */
export class Context {
  readonly globals: GlobalSymbol[] = [];
  /** In the order of checking. */
  readonly allFindings: Findings[] = [];
  /** Of what is being checked. */
  findings = noFindings();
  /** Names that have been reported as unknown. */
  readonly unknown = new Set<string>();
  /** Variables from the header of a `for` that has ended. They may be used, or declared again. */
  readonly leftByLoops = new Set<Variable | TypeSymbol>();
  /** How many globals were declared before the function being checked. */
  visible = Infinity;
  function?: FunctionSymbol;
  /** The loops and switches around this point. */
  readonly enclosing: ('loop' | 'switch')[] = [];
  private readonly scopes: Scope[] = [];
  private readonly globalIndices = new Map<string, number[]>();

  constructor(public log: Log) {}

  get scope(): Scope | undefined {
    return this.scopes.at(-1);
  }

  gather(check: () => void): Findings {
    const { diagnostics } = this.log;
    const reported = diagnostics.length;
    this.findings = noFindings();
    check();
    this.findings.diagnostics = diagnostics.slice(reported);
    this.allFindings.push(this.findings);
    return this.findings;
  }

  /** Has the effect of the check that gathered them. */
  adopt(findings: Findings): void {
    for (const symbol of findings.globals) this.addGlobal(symbol);
    for (const diagnostic of findings.diagnostics) this.log.add(diagnostic);
    this.allFindings.push(findings);
  }

  inScope<Result>(range: SourceRange, check: () => Result): Result {
    this.scopes.push({ range, symbols: new Map() });
    const result = check();
    this.scopes.pop();
    return result;
  }

  globalsNamed(name: string): GlobalSymbol[] {
    const indices = this.globalIndices.get(name) ?? [];
    return indices.filter((index) => index < this.visible).map((index) => this.globals[index] as GlobalSymbol);
  }

  find(name: string): GlobalSymbol | undefined {
    return this.scopes.findLast(({ symbols }) => symbols.has(name))?.symbols.get(name) ?? this.globalsNamed(name)[0];
  }

  visibleSymbols(): GlobalSymbol[] {
    return [...this.scopes.toReversed().flatMap(({ symbols }) => [...symbols.values()]), ...this.globals.toReversed()];
  }

  declare(symbol: GlobalSymbol, name: Token): void {
    const { scope } = this;
    this.refer(name, symbol);
    if (scope && symbol.kind !== 'function') {
      const earlier = scope.symbols.get(symbol.name);
      if (earlier && !this.leftByLoops.has(earlier)) this.redeclared(earlier, symbol);
      scope.symbols.set(symbol.name, symbol);
      if (symbol.kind !== 'variable') return;
      symbol.scope = { ...scope.range, start: Math.min(scope.range.end, Math.max(scope.range.start, name.end)) };
      this.findings.locals.push(symbol);
      return;
    }
    const earlier = this.globals[this.globalIndices.get(symbol.name)?.[0] ?? Infinity];
    if (earlier && (earlier.kind !== 'function' || symbol.kind !== 'function')) this.redeclared(earlier, symbol);
    this.findings.globals.push(symbol);
    this.addGlobal(symbol);
  }

  private addGlobal(symbol: GlobalSymbol): void {
    const index = this.globals.push(symbol) - 1;
    const indices = this.globalIndices.get(symbol.name);
    if (indices) indices.push(index);
    else this.globalIndices.set(symbol.name, [index]);
  }

  /** Blames the reader's declaration, whichever came first. */
  redeclared(earlier: GlobalSymbol, later: GlobalSymbol): void {
    const [ours, theirs] = later.library ? [later, earlier] : [earlier, later];
    if (ours.library)
      this.log.error(theirs.range, 'declared-by-unity', [later.name, ours.range.file.split('/').at(-1) ?? '']);
    else if (later.name) this.log.error(later.range, 'declared-twice', [later.name]);
  }

  refer(name: Token, symbol: Reference['symbol']): void {
    if (!name.library && name.text) this.findings.references.push({ range: rangeOf(name.spelling ?? name), symbol });
  }

  /** Reports a mistake, unless one of the parts already is one, and gives what stands in for the expression. */
  invalid(at: SourceRange, parts: Expression[], code?: MessageCode, args?: string[], fix?: TextEdit[]): Expression {
    if (code && !parts.some(({ type }) => type === ERROR)) this.log.error(at, code, args, fix);
    return { kind: 'invalid', range: rangeOf(at), type: ERROR, parts };
  }
}
