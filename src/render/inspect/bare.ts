import { PROBE_UNIFORM, type Program } from '../../compiler/program';
import { withPrograms, type CompiledShader } from '../../compiler/result';
import type { Draw } from '../draw';
import type { Frame } from '../frame';
import { DEFAULT_STATE } from '../state';

/** The values of `PROBE_UNIFORM`: a mode, a site, which run of it, and the row of a matrix. */
export type ProbeSetting = [mode: number, site: number, run: number, row: number];

/** The same draw with nothing between its nearest fragment and the target: no blending, masks or stencil. */
export function bare(draw: Draw, probe: ProbeSetting, uniforms: Draw['uniforms'] = {}): Draw {
  const state = { ...DEFAULT_STATE, cull: draw.state.cull };
  return { ...draw, state, uniforms: { ...draw.uniforms, ...uniforms, [PROBE_UNIFORM]: probe } };
}

/** Changes each program that has something to probe. */
export function withProbedPrograms(
  shaders: readonly CompiledShader[],
  change: (program: Program) => Program,
): CompiledShader[] {
  return withPrograms(shaders, (program) => (program.sites.length ? change(program) : program));
}

/** The frame with another build of its shaders, such as an instrumented one. */
export function withShaders(frame: Frame, shaders: readonly CompiledShader[]): Frame {
  return { ...frame, shaders: frame.shaders.map((own, index) => shaders[index] ?? own) };
}
