import type { Token } from '../hlsl/token';
import { BLOCKS, COMMANDS, commandsWithin, valueOf, type CommandName, type Parameter } from '../shaderlab/commands';
import { propertiesOf, type Scope } from '../shaderlab/tree';
import { itemOf, valueItems, type CompletionItem } from './completion-item';
import { explainValue } from './glossary';
import {
  commandBefore,
  findCommand,
  findTag,
  isAtPropertyType,
  surroundingsOf,
  tagKindOf,
  unquoted,
} from './surroundings';
import type { Query } from './query';

const MASKS = ['RGBA', 'RGB', 'A', '0'];
const TEXTURE_DEFAULTS = ['white', 'black', 'gray', 'red', 'bump'];

const plainValues = (labels: string[]): CompletionItem[] => labels.map((label) => ({ label, kind: 'value' }));

function blockSnippet(name: string): string {
  if (name === 'Tags') return 'Tags { $0 }';
  const language = /^(CG|HLSL)/.exec(name)?.[0];
  return language ? `${name}\n$0\nEND${language}` : `${name}\n{\n\t$0\n}`;
}

function completeProperties({ caret, glossary }: Query): CompletionItem[] {
  const previous = caret.before()?.text;
  const types = glossary.all('property-type');
  if (caret.word?.kind === 'string') return previous === '=' ? plainValues(TEXTURE_DEFAULTS) : [];
  if (previous === '[') return glossary.all('attribute').map((meaning) => itemOf(meaning, 'keyword'));
  if (isAtPropertyType(caret)) return types.map((meaning) => itemOf(meaning, 'type'));
  // A word that starts with an underscore is a new property's name, not a request for a template.
  if ((caret.lineBefore().length > 0 && previous !== ']') || caret.word?.text.startsWith('_')) return [];
  return types.map((meaning) => ({
    ...itemOf(meaning, 'snippet'),
    snippet: meaning.use.replaceAll('}', '\\}').replace('_Name', '${1:_Name}').replace('Label', '${2:Label}'),
  }));
}

function completeTags({ caret, glossary }: Query, scope: Scope): CompletionItem[] {
  const inQuotes = caret.word?.kind === 'string';
  if (caret.before()?.text !== '=') {
    return glossary.all(tagKindOf(scope)).map((meaning) => ({
      ...itemOf(meaning, 'keyword'),
      snippet: inQuotes ? undefined : `"${meaning.name}" = "$0"`,
    }));
  }
  const tag = findTag(glossary, unquoted(caret.before(2)));
  const example = tag?.use.split('"').at(-2) ?? '';
  const values = tag?.values.length ? valueItems(tag) : plainValues(example === 'True' ? ['True', 'False'] : [example]);
  return tag ? values.map((item) => ({ ...item, snippet: inQuotes ? undefined : `"${item.label}"` })) : [];
}

function fits(parameter: Parameter | undefined, argument: string): boolean {
  if (parameter === undefined || parameter === ',' || argument === ',') return parameter === argument;
  if (argument.startsWith('[')) return true;
  if (typeof parameter === 'object') return valueOf(parameter, argument) !== undefined;
  return parameter !== 'number' || /\d/.test(argument);
}

/** What may come next in any form of a command that the arguments so far fit. */
function nextParameters(name: CommandName, rest: Token[]): Parameter[] {
  const written = rest.map(({ text }) => text).join(' ');
  const given = written.match(/\[[^\]]*\]|"[^"]*"|[\w.]+|,/g) ?? [];
  const forms: readonly (readonly Parameter[])[] = COMMANDS[name].forms;
  return forms
    .filter((form) => given.every((one, k) => fits(form[k], one)))
    .flatMap((form) => form.slice(given.length, given.length + 1));
}

function completeScope({ project, caret, glossary }: Query, scope: Scope): CompletionItem[] {
  if (caret.word?.kind === 'string') return [];
  if (caret.before()?.text === '[') {
    const numbers = propertiesOf(project.tree).filter((property) => typeof property.default === 'number');
    return numbers.map((property) => ({ label: property.name, kind: 'variable', detail: property.label }));
  }
  const command = commandBefore(caret, scope);
  const parameters = command ? nextParameters(command.name, command.rest) : [];
  if (command && parameters.length > 0) {
    const meaning = findCommand(glossary, command.name, scope);
    const labels = parameters.flatMap((one) =>
      typeof one === 'object' ? Object.keys(one) : one === 'mask' ? MASKS : [],
    );
    // Where the reference lists the values, other spellings that Unity tolerates are not offered.
    const usual = labels.filter((label) => !meaning?.values.length || explainValue(meaning, label));
    return usual.map((label) => ({ label, kind: 'value', text: explainValue(meaning, label) }));
  }
  const keyword = (label: string): CompletionItem => {
    const meaning = findCommand(glossary, label, scope);
    return { label, kind: 'keyword', detail: meaning?.use, text: meaning?.text };
  };
  return [
    ...commandsWithin(scope.kind).map(keyword),
    ...BLOCKS[scope.kind].map((name) => ({ ...keyword(name), snippet: blockSnippet(name) })),
  ];
}

export function completeShaderLab(query: Query): CompletionItem[] {
  const { scope, block } = surroundingsOf(query.project, query.caret);
  if (block === 'Properties') return completeProperties(query);
  return block === 'Tags' ? completeTags(query, scope) : completeScope(query, scope);
}
