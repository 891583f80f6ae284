import type { Texture } from 'three';
import type { Program } from '../compiler/program';
import type { RenderState } from '../compiler/result';
import type { Scene } from '../sketch/schema';
import type { Subject } from './subject';

/** The `object` of a draw that is ours: the sky, the floor or the sample scene. */
export const SCENERY = -1;

export type Light = Scene['lights'][number];

/** A request to copy the picture so far into a texture. Each is carried out once, before the first draw that has it. */
export interface Grab {
  texture: string;
}

/** One mesh drawn with one pass. To change one, spread it. */
export interface Draw {
  /** The index of its shader in `Frame.shaders`, or `SCENERY`. */
  object: number;
  /** The index among that shader's `passes`. An additive pass has one draw for each light. */
  pass: number;
  program: Program;
  state: RenderState;
  /** Further values, by GLSL name. */
  uniforms?: Record<string, number[]>;
  wireframe?: boolean;
  /** Draw only this stretch of the mesh's indices. */
  indices?: { start: number; count: number };
  subject: Subject;
  lightMode?: string;
  /** The main light, unless it is given. */
  light?: Light;
  /** These take the place of the material's. */
  textures?: ReadonlyMap<string, Texture>;
  grabs?: readonly Grab[];
}

/**
 * Takes what the camera would draw, in order, and gives what it draws instead. Shadow maps and the depth texture stay
 * as they were. A GrabPass is not in the list: it is taken before the next pass of its shader.
 */
export type DrawEdit = (draws: readonly Draw[]) => readonly Draw[];
