import { contains, isSameRange, rangeOf, type SourceFile, type SourceRange } from '../source';
import { unquoted } from './surroundings';
import { isCode, programsAt, propertyNamed } from './project';
import type { Query } from './query';
import { macroAt, symbolAt } from './symbols';

export interface Definition {
  range: SourceRange;
  /** The file, where it is one of ours, which the editor does not have yet. */
  library?: SourceFile;
}

function includedAt({ project, caret }: Query): SourceFile | undefined {
  const { file, word, at } = caret;
  if (file.library && caret.before()?.text === 'include')
    return project.file(file.path.replace(/[^/]*$/, unquoted(word))) ?? project.file(unquoted(word));
  const includes = programsAt(project, at).flatMap(({ analysis }) => analysis.includes);
  return includes.find(({ range }) => contains(range, at))?.file;
}

function placeOf(query: Query): SourceRange | undefined {
  const { project, caret } = query;
  const { word } = caret;
  const included = includedAt(query);
  if (included) return { file: included.path, start: 0, end: 0 };
  if (!word) return undefined;

  const property = propertyNamed(project, word.text)?.property.range;
  if (!isCode(project, word)) {
    if (!property || !isSameRange(property, word)) return property;
    const uniforms = project.programs.flatMap(({ analysis }) => analysis.globals);
    return uniforms.find(({ name }) => name === word.text)?.range;
  }
  const declared = (symbolAt(project, caret) ?? macroAt(project, caret))?.range;
  // From a uniform's own declaration, the next step back is its property.
  return !declared || isSameRange(declared, word) ? (property ?? declared) : declared;
}

export function definition(query: Query): Definition | undefined {
  const place = placeOf(query);
  const file = place && query.project.file(place.file);
  return place && file && { range: rangeOf(place), library: file.library ? file : undefined };
}
