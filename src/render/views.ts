// Other ways to see a frame. Each keeps the reader's own stages, so moved vertices and clipped fragments still show.
import type { Program, StageCode } from '../compiler/program';
import type { RenderState } from '../compiler/result';
import type { Scene } from '../sketch/schema';
import { remembering } from './cache';
import { SCENERY, type Draw, type DrawEdit } from './draw';
import { screenDraw, screenPass } from './scenery/screen';
import { ALL_CHANNELS, DEFAULT_STATE } from './state';

/** Runs `after` once the stage's own `main` has run. In it, `COLOUR` stands for the stage's first output. */
export function extended(code: StageCode, declarations: string, after: string): StageCode {
  const [, output = 'sw_viewColour'] = /\bout (?:\w+ )?vec4 (\w+)/.exec(code.glsl) ?? [];
  const missing = after.includes('COLOUR') && output === 'sw_viewColour' ? `out vec4 ${output};` : '';
  const own = code.glsl.replace(/\bvoid main\(/, 'void sw_viewed(');
  const main = `void main() { sw_viewed(); ${after.replaceAll('COLOUR', output)} }`;
  return { ...code, glsl: `${own}\n${missing} ${declarations}\n${main}` };
}

const vector = (name: string, glslName = name, type = 'vec4') => ({ name, glslName, type });

const inOneColour = remembering((program: Program): Program => ({
  ...program,
  fragment: extended(program.fragment, 'uniform vec4 sw_viewTint;', 'COLOUR = sw_viewTint;'),
  uniforms: [...program.uniforms, vector('sw_viewTint')],
}));

const showingDepth = remembering((program: Program): Program => ({
  ...program,
  fragment: extended(
    program.fragment,
    'uniform vec4 sw_viewRange; uniform mat4 sw_viewUnproject;',
    `vec4 seen = vec4(0.0, 0.0, 2.0 * gl_FragCoord.z - 1.0, 1.0) * sw_viewUnproject;
      float share = (-seen.z / seen.w - sw_viewRange.x) / (sw_viewRange.y - sw_viewRange.x);
      COLOUR = vec4(vec3(clamp(1.0 - share, 0.06, 1.0)), 1.0);`,
  ),
  uniforms: [...program.uniforms, vector('sw_viewRange'), vector('unity_MatrixInvP', 'sw_viewUnproject', 'mat4')],
}));

const showingNormals = remembering((program: Program): Program => {
  const input = /\bin_NORMAL0\b/.test(program.vertex.glsl) ? '' : 'in vec4 in_NORMAL0;';
  return {
    ...program,
    vertex: extended(
      program.vertex,
      `${input} uniform mat4 sw_viewToObject; out vec3 sw_viewNormal;`,
      'sw_viewNormal = mat3(sw_viewToObject) * in_NORMAL0.xyz;',
    ),
    fragment: extended(
      program.fragment,
      'in vec3 sw_viewNormal;',
      'COLOUR = vec4(normalize(sw_viewNormal) * 0.5 + 0.5, 1.0);',
    ),
    uniforms: [...program.uniforms, vector('unity_WorldToObject', 'sw_viewToObject', 'mat4')],
  };
});

const BACKDROP = screenPass('void main() { colour = vec4(0.0, 0.0, 0.0, 1.0); }');

const solid = (state: RenderState): RenderState => ({
  ...state,
  blend: DEFAULT_STATE.blend,
  colorMask: ALL_CHANNELS,
});

/** Over black, without the sky and without the passes that only add light. */
function viewOf(change: (draw: Draw) => Partial<Draw>[]): DrawEdit {
  return (draws) => [
    screenDraw(BACKDROP),
    ...draws
      .filter(({ pass, light }) => pass >= 0 && !light)
      .flatMap((draw) => change(draw).map((part) => ({ ...draw, state: solid(draw.state), ...part }))),
  ];
}

/** What is in the depth buffer: white just before the camera's target, dark just behind it. */
export function depthView({ camera: { position, target } }: Scene): DrawEdit {
  const distance = Math.hypot(...position.map((value, axis) => value - (target[axis] ?? 0)));
  const sw_viewRange = [distance - 1.25, distance + 1.25];
  return viewOf(({ program, state, subject, uniforms }) =>
    subject.material.state(state.zWrite)
      ? [{ program: showingDepth(program), uniforms: { ...uniforms, sw_viewRange } }]
      : [],
  );
}

/** World normals, with x, y and z as red, green and blue. */
export const normalsView = viewOf(({ program }) => [{ program: showingNormals(program) }]);

export const wireframeView = viewOf(({ object, program: own, state, uniforms }) => {
  if (object === SCENERY) return [];
  const program = inOneColour(own);
  // The faces hide the edges behind them.
  const behind = { ...solid(state), offset: { factor: 1, units: 1 } };
  return [
    { program, state: behind, uniforms: { ...uniforms, sw_viewTint: [0.1, 0.11, 0.14, 1] } },
    { program, wireframe: true, uniforms: { ...uniforms, sw_viewTint: [0.75, 0.85, 1, 1] } },
  ];
});
