import { basename } from 'node:path';
import { SECTIONS, type Exercise, type Setup } from '../chapter-data';
import { changedLines } from './differences';
import type { ChapterFolder, Path, YamlFile } from './folder';
import { EMPTY_RECIPE, Recipes, type Recipe } from './recipe';
import { outlineSchema, type Outline, type WrittenSetup } from './schema';

export interface SourcedSetup extends Setup {
  recipe: Recipe;
  /** An answer that only the tests try. */
  forTests: boolean;
}

/** All of a chapter that has no language. */
export interface Structure {
  slug: string;
  outline: YamlFile<Outline>;
  setups: Map<string, SourcedSetup>;
  exercises: Record<string, Exercise>;
}

export function readStructure(folder: ChapterFolder): Structure {
  const outline = folder.parseYaml('chapter.yaml', folder.require('chapter.yaml'), outlineSchema);
  const { data } = outline;
  const recipes = new Recipes(folder, outline);
  const setups = new Map<string, SourcedSetup>();
  const report = (path: Path, message: string) => folder.problems.add(outline.placeOf(path), message);

  /** The key is the anchor, or the anchor and the side. Unless the recipe names lines, those that differ from `since` are marked. */
  function add(recipe: Recipe, anchor: string, side = '', since?: Recipe): string {
    const key = side ? `${anchor}-${side}` : anchor;
    if (setups.has(key)) report(recipe.path, `The id "${key}" is taken.`);
    setups.set(key, {
      anchor,
      recipe,
      sketch: recipes.sketchOf(recipe),
      featured: recipe.featured,
      changed: recipe.marked ?? (since ? changedLines(since.text, recipe.text) : []),
      forTests: side === 'alternative' || side === 'wrong',
    });
    return key;
  }

  function resolve(start: Recipe, written: WrittenSetup, path: Path): Recipe {
    const named = written.from === undefined ? start : setups.get(written.from)?.recipe;
    if (!named) report([...path, 'from'], `There is no step "${written.from}" before this.`);
    return recipes.extend(named ?? start, written, path);
  }

  const base = resolve(EMPTY_RECIPE, data.base, ['base']);
  const steps: Recipe[] = [];
  for (const [index, step] of data.steps.entries()) {
    const previous = steps.at(-1) ?? base;
    const recipe = resolve({ ...base, text: previous.text, shaderFile: previous.shaderFile }, step, ['steps', index]);
    if (!recipe.shaderFile) report(recipe.path, 'The first step needs a shader.');
    add(recipe, step.id, '', index > 1 ? previous : undefined);
    steps.push(recipe);
  }

  const finished = steps[0] ?? base;
  for (const section of SECTIONS) add(finished, section);

  for (const [id, written] of Object.entries(data.experiments)) {
    const before = resolve(finished, written.before, ['experiments', id, 'before']);
    const anchor = add(before, `experiment-${id}`);
    add(resolve(before, written.after, ['experiments', id, 'after']), anchor, 'after', before);
  }

  for (const [id, written] of Object.entries(data.symptoms)) {
    const broken = resolve(finished, written.broken, ['symptoms', id, 'broken']);
    const cured = written.cured
      ? resolve(broken, written.cured, ['symptoms', id, 'cured'])
      : (setups.get(written.broken.from ?? '')?.recipe ?? finished);
    add(cured, add(broken, `symptom-${id}`), 'cured', broken);
  }

  const exercises: Record<string, Exercise> = {};
  for (const [id, written] of Object.entries(data.exercises)) {
    const start = resolve(finished, written.starter, ['exercises', id, 'starter']);
    const answer = (side: 'solution' | 'alternative' | 'wrong') =>
      resolve(start, written[side], ['exercises', id, side]);
    const solution = answer('solution');
    const starter = add(start, `exercise-${id}`);
    for (const side of ['alternative', 'wrong'] as const) add(answer(side), starter, side);
    const views = written.views.map((view, index) => {
      const { properties, textures, scene } = recipes.sketchOf(
        recipes.extend(solution, view, ['exercises', id, 'views', index]),
      );
      return { properties, textures, scene: { ...scene, behaviours: [] } };
    });
    exercises[id] = {
      starter,
      solution: add(solution, starter, 'solution', start),
      views,
      tolerance: written.tolerance,
    };
  }

  if (data.urp) {
    const urp = resolve(finished, data.urp, ['urp']);
    add(finished, add(urp, 'urp', '', finished), 'built-in');
  }

  return { slug: basename(folder.path), outline, setups, exercises };
}
