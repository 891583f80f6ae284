// Prose names a value by a path: `_Strength`, `_Color.3`, `scene.rotation.2` or `textures._MainTex.mipmaps`.
import type { Property } from '../compiler/result';
import { isMap } from '../sketch/merge-patch';
import { completeSketch, type Sketch } from '../sketch/schema';

/** The property that a path names, unless it leads into the rest of the sketch. */
export function propertyIn(path: string): string | undefined {
  const [first] = path.split('.');
  return first === 'scene' || first === 'textures' || first === 'keywords' ? undefined : first;
}

const childOf = (parent: unknown, key: string): unknown =>
  Array.isArray(parent) ? parent[Number(key)] : isMap(parent) ? parent[key] : undefined;

function replaced(parent: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const child = replaced(childOf(parent, key), rest, value);
  return Array.isArray(parent) ? parent.with(Number(key), child) : { ...(isMap(parent) && parent), [key]: child };
}

/** The keys from the sketch down to the value, and a sketch in which its property has a value. */
function locate(sketch: Sketch, declared: Property[], path: string): { root: Sketch; keys: string[] } {
  const name = propertyIn(path);
  if (name === undefined) return { root: sketch, keys: path.split('.') };
  const fallback = declared.find((property) => property.name === name)?.default;
  const properties = { ...(fallback !== undefined && { [name]: fallback }), ...sketch.properties };
  return { root: { ...sketch, properties }, keys: ['properties', ...path.split('.')] };
}

export function readValue(sketch: Sketch, declared: Property[], path: string): unknown {
  const { root, keys } = locate(sketch, declared, path);
  return keys.reduce(childOf, root);
}

/** Throws if a sketch cannot hold that value there. */
export function withValue(sketch: Sketch, declared: Property[], path: string, value: unknown): Sketch {
  const { root, keys } = locate(sketch, declared, path);
  // The schema checks the result. The files keep their identity, so that nothing takes this for an edit.
  return { ...completeSketch(replaced(root, keys, value) as Sketch), files: sketch.files };
}

/** With as many decimals as the step has, so that the text keeps its width during a drag. */
export function formatValue(value: number, step: number): string {
  const decimals = String(step).split('.')[1]?.length ?? 0;
  return value
    .toFixed(decimals)
    .replace(/^-(?=.*[1-9])/, '−')
    .replace('-', '');
}

/** A power of ten that crosses a range in 40 to 400 steps. */
export const stepFor = (range: number): number => Number(`1e${Math.floor(Math.log10(range / 40))}`);
