import * as v from 'valibot';
import { mergePatch } from '../../sketch/merge-patch';
import { SKETCH_VERSION, sketchSchema, type Sketch } from '../../sketch/schema';
import { occursOnce } from '../code-search';
import type { ChapterFolder, Path, YamlFile } from './folder';
import { selectLines } from './listing';
import { fail } from './problems';
import type { Outline, WrittenSetup } from './schema';

/** A setup with everything that it inherits, before defaults are filled in. */
export interface Recipe {
  /** Where chapter.yaml writes it. */
  path: Path;
  shaderFile: string;
  text: string;
  files: Record<string, string>;
  values: Record<string, unknown>;
  featured: string[];
  /** The lines to mark in place of those that changed, from 0. */
  marked?: number[];
  fails: boolean;
  /** The properties that this setup itself names. It may inherit values that its shader has no use for. */
  namedProperties: { name: string; at: Path }[];
}

export const EMPTY_RECIPE: Recipe = {
  path: [],
  shaderFile: '',
  text: '',
  files: {},
  values: {},
  featured: [],
  fails: false,
  namedProperties: [],
};

/** The schema drops a field that it does not know, which would hide a misspelling. */
function droppedField(written: unknown, kept: unknown, path: string[] = []): string | undefined {
  if (typeof written !== 'object' || written === null || typeof kept !== 'object' || kept === null) return undefined;
  const keptFields = new Map(Object.entries(kept));
  return Object.entries(written)
    .map(([key, value]) =>
      keptFields.has(key) ? droppedField(value, keptFields.get(key), [...path, key]) : [...path, key].join('.'),
    )
    .find(Boolean);
}

function propertiesNamedIn(
  { properties = {}, textures = {}, featured = [] }: WrittenSetup,
  path: Path,
): Recipe['namedProperties'] {
  const keysOf = (field: string, map: object) =>
    Object.entries(map).flatMap(([name, value]) => (value === null ? [] : [{ name, at: [...path, field, name] }]));
  const controls = featured.filter((name) => name !== 'pulse' && name !== 'wobble');
  return [
    ...keysOf('properties', properties),
    ...keysOf('textures', textures),
    ...controls.map((name) => ({ name, at: [...path, 'featured'] })),
  ];
}

/** Turns the setups that chapter.yaml writes into sketches. */
export class Recipes {
  constructor(
    private readonly folder: ChapterFolder,
    private readonly outline: YamlFile<Outline>,
  ) {}

  extend(start: Recipe, written: WrittenSetup, path: Path): Recipe {
    const attempt = <Result>(field: Path, work: () => Result) =>
      this.folder.problems.attempt(this.outline.placeOf([...path, ...field]), work);
    const { shader, edit = [], files = [], mark, properties, textures, keywords, scene } = written;

    let text = shader === undefined ? start.text : (attempt(['shader'], () => this.folder.read(shader)) ?? '');
    for (const [index, { find, replace }] of edit.entries()) {
      const edited = () =>
        occursOnce(text, find)
          ? text.replace(find, () => replace)
          : fail(`"${find}" must occur exactly once in the shader.`);
      text = attempt(['edit', index], edited) ?? text;
    }
    const further = files.map((file, index) => [file, attempt(['files', index], () => this.folder.read(file)) ?? '']);

    return {
      path,
      shaderFile: shader ?? start.shaderFile,
      text,
      files: { ...start.files, ...Object.fromEntries(further) },
      values: mergePatch(start.values, { properties, textures, keywords, scene }),
      featured: written.featured ?? start.featured,
      marked: mark && attempt(['mark'], () => selectLines(text, mark)),
      fails: written.fails ?? false,
      namedProperties: propertiesNamedIn(written, path),
    };
  }

  sketchOf({ path, text, files, values }: Recipe): Sketch {
    const main = this.outline.data.name;
    const bare = { version: SKETCH_VERSION, main, files: { [main]: text, ...files } };
    const report = (field: string, message: string) =>
      this.folder.problems.add(this.outline.placeOf([...path, ...field.split('.')]), `${field}: ${message}`);

    const result = v.safeParse(sketchSchema, { ...bare, ...values });
    if (!result.success) {
      for (const issue of result.issues) report(v.getDotPath(issue) ?? '', issue.message);
      return v.parse(sketchSchema, bare);
    }
    const unknown = droppedField(values, result.output);
    if (unknown) report(unknown, 'A sketch has no such field.');
    return result.output;
  }
}
