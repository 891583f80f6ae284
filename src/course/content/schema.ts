import * as v from 'valibot';
import { TERM_COLORS } from '../chapter-data';

const id = v.pipe(v.string(), v.regex(/^[a-z][a-z\d-]*$/, 'An id has lower-case letters, digits and hyphens.'));
const map = v.record(v.string(), v.unknown());
const strings = v.array(v.string());

/** These are checked by the sketch's own schema once they are merged. */
const values = { properties: v.optional(map), textures: v.optional(map), scene: v.optional(map) };

const setup = v.strictObject({
  ...values,
  from: v.optional(id),
  shader: v.optional(v.string()),
  edit: v.optional(v.array(v.strictObject({ find: v.string(), replace: v.string() }))),
  files: v.optional(strings),
  keywords: v.optional(strings),
  featured: v.optional(strings),
  mark: v.optional(v.strictObject({ from: v.string(), to: v.optional(v.string()), after: v.optional(v.string()) })),
  fails: v.optional(v.boolean()),
});

const exercise = v.strictObject({
  starter: setup,
  solution: setup,
  alternative: setup,
  wrong: setup,
  views: v.pipe(v.array(v.strictObject(values)), v.minLength(2, 'One view would let a hard-coded answer pass.')),
  tolerance: v.optional(v.number(), 0.02),
});

export const outlineSchema = v.strictObject({
  order: v.number(),
  name: v.string(),
  base: v.optional(setup, {}),
  terms: v.optional(
    v.record(v.string(), v.strictObject({ color: v.picklist(TERM_COLORS), code: v.optional(strings, []) })),
    {},
  ),
  steps: v.pipe(v.array(v.strictObject({ id, ...setup.entries })), v.minLength(1)),
  experiments: v.optional(v.record(id, v.strictObject({ before: setup, after: setup })), {}),
  symptoms: v.optional(v.record(id, v.strictObject({ broken: setup, cured: v.optional(setup) })), {}),
  exercises: v.optional(v.record(id, exercise), {}),
  urp: v.optional(setup),
});

const stepWords = v.strictObject({
  title: v.string(),
  point: v.string(),
  say: v.string(),
  ask: v.string(),
  mistake: v.string(),
});

export const frontMatterSchema = v.strictObject({
  title: v.string(),
  summary: v.string(),
  plan: v.array(v.strictObject({ minutes: v.number(), steps: v.optional(strings, []), activity: v.string() })),
  steps: v.record(id, stepWords),
});

export const labelsSchema = v.record(v.string(), v.string());

export type WrittenSetup = v.InferOutput<typeof setup>;
export type Outline = v.InferOutput<typeof outlineSchema>;
export type FrontMatter = v.InferOutput<typeof frontMatterSchema>;
export type StepWords = v.InferOutput<typeof stepWords>;
