import type { Log } from '../../diagnostics';
import type { DeclarationSyntax } from '../syntax';
import type { CheckedProgram, FunctionSymbol } from '../tree';
import { Context, type Findings } from './context';
import { checkDeferred, declareFunction, declareMethods, isPrototype } from './functions';
import { declareVariables } from './variables';

/** A declaration's check holds wherever it follows the same check of the one before, and so of all before. */
const checks = new WeakMap<DeclarationSyntax, { id: number; after: number; findings: Findings }>();
let checkCount = 0;

export function checkProgram(declarations: DeclarationSyntax[], log: Log): CheckedProgram {
  const context = new Context(log);
  checkDeclarations(context, declarations);
  const { globals, allFindings } = context;
  const called = new Set<FunctionSymbol>();
  checkCalled(context, called);
  explainEarlyUses(context);
  const all = <Item>(listOf: (findings: Findings) => Item[]): Item[] => {
    const items: Item[] = [];
    for (const findings of allFindings) for (const item of listOf(findings)) items.push(item);
    return items;
  };
  return {
    globals,
    locals: all(({ locals }) => locals),
    references: all(({ references }) => references),
    written: () => new Set(all(({ written }) => written)),
    complete(entry, entryLog) {
      context.log = entryLog;
      context.gather(() => context.findings.calls.push({ callee: entry, at: entry.range }));
      checkCalled(context, called);
    },
  };
}

function checkDeclarations(context: Context, declarations: DeclarationSyntax[]): void {
  let after: number | undefined = 0;
  for (const declaration of declarations) {
    const known = checks.get(declaration);
    if (known && known.after === after) {
      context.adopt(known.findings);
      after = known.id;
      continue;
    }
    const findings = context.gather(() => checkDeclaration(context, declaration));
    // An error silences later ones, and a prototype is changed by its definition, so nothing is kept from there on.
    const awaitsBody = findings.globals.some((symbol) => symbol.kind === 'function' && isPrototype(symbol));
    if (awaitsBody || context.log.hasErrors) after = undefined;
    if (after === undefined) continue;
    checks.set(declaration, { id: ++checkCount, after, findings });
    after = checkCount;
  }
}

function checkDeclaration(context: Context, declaration: DeclarationSyntax): void {
  if (declaration.kind === 'function') return declareFunction(context, declaration)?.();
  declareVariables(context, declaration);
  declareMethods(context, declaration.type);
}

/** The list grows while it is read, as each body brings its own calls. */
function checkCalled(context: Context, called: Set<FunctionSymbol>): void {
  for (const { calls } of context.allFindings) {
    for (const { callee, at } of calls) {
      if (called.has(callee)) continue;
      called.add(callee);
      if (isPrototype(callee)) context.log.error(at, 'missing-body', [callee.name]);
      else checkDeferred(context, callee);
    }
  }
}

/** A name that was unknown where it was used may turn out to be declared further down. */
function explainEarlyUses(context: Context): void {
  for (const diagnostic of context.log.diagnostics) {
    const [name = ''] = diagnostic.args;
    if (/^unknown-(name-near|variable|function|type)$/.test(diagnostic.code) && context.globalsNamed(name).length > 0) {
      Object.assign(diagnostic, { code: 'declared-later', args: [name] });
      delete diagnostic.fix;
    }
  }
}
