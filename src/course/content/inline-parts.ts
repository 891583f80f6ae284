// Each function checks one component of the prose against the chapter, and gives the props that draw it.
import * as v from 'valibot';
import { parseDocument } from 'yaml';
import { isMap } from '../../sketch/merge-patch';
import { mainText } from '../chapter-data';
import { findPainted, occursOnce } from '../code-search';
import { propertyIn, readValue, stepFor, withValue } from '../values';
import { formulaHtml } from './formula';
import { fail } from './problems';
import { requireProperty, setupOf, type Attributes, type Scope } from './scope';

function declaredFor(path: string, scope: Scope) {
  const declared = scope.declarations.get(scope.key);
  const name = propertyIn(path);
  if (name !== undefined) requireProperty(declared, name);
  return declared ?? [];
}

function Value(attributes: Attributes, scope: Scope) {
  const path = attributes.text('of');
  const declared = declaredFor(path, scope);
  const value = readValue(setupOf(scope).sketch, declared, path);
  if (typeof value !== 'number') fail(`${path} is not a number.`);

  const limits = declared.find(({ name }) => name === path)?.limits;
  const min = attributes.number('min') ?? (limits ? Math.min(...limits) : fail(`${path} needs min and max.`));
  const max = attributes.number('max') ?? (limits ? Math.max(...limits) : fail(`${path} needs min and max.`));
  if (min >= max) fail('min must be less than max.');
  const step = attributes.number('step') ?? stepFor(max - min);
  return { path, value, min, max, step, unit: attributes.optional('unit') ?? '' };
}

function SetValues(attributes: Attributes, scope: Scope) {
  const document = parseDocument(`{ ${attributes.text('to')} }`);
  const values: unknown = document.errors.length === 0 && document.toJS();
  if (!isMap(values)) fail('"to" must be the inside of a YAML map, such as "_Strength: 5, scene.mesh: cube".');

  for (const [path, value] of Object.entries(values)) {
    const declared = declaredFor(path, scope);
    try {
      const changed = withValue(setupOf(scope).sketch, declared, path, value ?? undefined);
      if (value !== null && readValue(changed, declared, path) === undefined) fail(`A sketch has no ${path}.`);
    } catch (error) {
      if (v.isValiError(error)) fail(`${path}: ${error.message}`);
      throw error;
    }
  }
  return { values };
}

function Edit(attributes: Attributes, scope: Scope) {
  const find = attributes.text('find');
  if (!occursOnce(mainText(setupOf(scope).sketch), find)) fail(`"${find}" must occur exactly once in the shader.`);
  return { find, replace: attributes.text('replace') };
}

function Term(attributes: Attributes, scope: Scope) {
  const id = attributes.text('id');
  const paint = attributes.optional('paint');
  const { color } = scope.structure.outline.data.terms[id] ?? fail(`chapter.yaml has no term "${id}".`);
  if (paint !== undefined && !findPainted(mainText(setupOf(scope).sketch), paint))
    fail(`The shader has no "${paint}" to paint.`);
  return { id, color, paint };
}

function Formula(attributes: Attributes, { structure }: Scope) {
  const inline = attributes.flag('inline');
  return { inline, html: formulaHtml(attributes.text('tex'), inline, structure.outline.data.terms) };
}

export const INLINE_PARTS = { Value, Set: SetValues, Edit, Term, Formula };
