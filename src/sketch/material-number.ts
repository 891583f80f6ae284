import type { CompiledShader } from '../compiler/result';
import type { Sketch } from './schema';

interface Material {
  sketch: Pick<Sketch, 'properties'>;
  shader?: Pick<CompiledShader, 'properties'>;
}

/** The sketch's value, or else the default, if the shader has a number of that name. */
export function materialNumber(name: string, { sketch, shader }: Material): number | undefined {
  const standard = shader?.properties.find((property) => property.name === name)?.default;
  if (typeof standard !== 'number') return undefined;
  const value = sketch.properties[name];
  return typeof value === 'number' ? value : standard;
}
