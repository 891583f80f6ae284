import { INTRINSICS } from '../hlsl/intrinsics';
import { isMatrix, numeric, type NumericType, type Type } from '../hlsl/types';
import { itemOf, type CompletionItem } from './completion-item';
import type { Query } from './query';
import { expressionsNear, visibleSymbols } from './symbols';

/** The type of a chain of names that ends at a token, for code that the checker did not reach. */
function typeOfChain(query: Query, index: number): Type | undefined {
  const { project, caret } = query;
  const name = caret.tokens[index]?.text;
  if (caret.tokens[index - 1]?.text !== '.') {
    const symbol = visibleSymbols(project, caret.at).find((one) => one.name === name);
    return symbol?.kind === 'variable' ? symbol.type : undefined;
  }
  const owner = typeOfChain(query, index - 2);
  return owner?.kind === 'struct' ? owner.fieldsByName.get(name ?? '')?.type : undefined;
}

function typeBeforeDot(query: Query): Type | undefined {
  const { project, caret } = query;
  const last = caret.before(2);
  if (!last) return undefined;
  // Of all that end here, the dot belongs to the one that is tightest to the left of it.
  const target = expressionsNear(project, last).find(
    ({ node, parent }) =>
      node.range.end === last.end && ['invalid', 'field', 'swizzle', 'intrinsic'].includes(parent?.kind ?? ''),
  );
  const checked = target?.node.type.kind === 'error' ? undefined : target?.node.type;
  return typeOfChain(query, caret.index - 2) ?? checked;
}

function swizzles(type: NumericType, typed: string): CompletionItem[] {
  const indices = (count: number) => Array.from({ length: count }, (_, index) => index);
  if (isMatrix(type)) {
    return indices(type.rows).flatMap((row) =>
      indices(type.columns).map((column) => ({ label: `_m${row}${column}`, kind: 'field', detail: type.base })),
    );
  }
  const labels = ['xyzw', 'rgba'].flatMap((all) => {
    const letters = [...all.slice(0, type.columns)];
    const leading = indices(type.columns).map((index) => all.slice(0, index + 1));
    const continues = typed.length <= 4 && [...typed].every((letter) => letters.includes(letter));
    const longer = typed.length < 4 ? letters.map((letter) => typed + letter) : [];
    return [...(typed && continues ? [typed] : []), ...letters, ...leading, ...(continues ? longer : [])];
  });
  return labels.map((label) => ({ label, kind: 'field', detail: numeric(type.base, label.length).name }));
}

/** What may follow a dot. */
export function completeMembers(query: Query): CompletionItem[] {
  const type = typeBeforeDot(query);
  if (type?.kind === 'numeric') return swizzles(type, query.caret.word?.text ?? '');
  if (type?.kind === 'struct')
    return type.fields.map(({ name, type }) => ({ label: name, kind: 'field', detail: type.name }));
  if (type?.kind !== 'texture' || !type.texel) return [];
  const methods = query.glossary.all('hlsl').filter(({ name }) => name.startsWith('.') && INTRINSICS.has(name));
  return methods.map((method) => ({ ...itemOf(method, 'function'), label: method.name.slice(1) }));
}
