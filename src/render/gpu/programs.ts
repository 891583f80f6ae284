import { Camera, GLSL3, Mesh, RawShaderMaterial, type IUniform } from 'three';
import type { WebGLProgram as ThreeProgram } from 'three/src/renderers/webgl/WebGLProgram.js';
import { LOOP_UNIFORM, NUMBERS_UNIFORM, PROBE_UNIFORM, type Program, type Uniform } from '../../compiler/program';
import { Cache, remembering } from '../cache';
import { Slot } from '../uniforms/slot';
import { onGpuStatus, type Gpu } from './context';
import type { DriverLogs } from './driver-errors';

/** Enough for every step of a chapter, with room for edits and the inspector's variants. */
const MOST_PROGRAMS = 128;

/** From about here, waiting for the driver would be felt between two keys. */
const LONG_GLSL_CHARACTERS = 12_000;

const withoutVersion = (glsl: string) => glsl.slice(glsl.indexOf('\n') + 1);
const [holder, camera] = [new Mesh(), new Camera()];

const ours = (name: string, type: string, length?: number): Uniform => ({ name, glslName: name, type, length });

/** The reader's, and those that the compiler adds. */
export const uniformsOf = remembering(({ uniforms, numbers, loops, sites }: Program) => [
  ...uniforms,
  ...(numbers.length ? [ours(NUMBERS_UNIFORM, 'vec4', numbers.length / 4)] : []),
  ...(loops.length ? [ours(LOOP_UNIFORM, 'ivec2')] : []),
  ...(sites.length ? [ours(PROBE_UNIFORM, 'ivec4')] : []),
]);

/** The GPU's program for one GLSL text. Numbers, values and state are set for each draw. */
export class GpuProgram {
  readonly material: RawShaderMaterial;
  /** By GLSL name. */
  readonly slots = new Map<string, Slot>();
  /** What the driver said, if it refused the program. */
  refusal?: DriverLogs;
  private linking?: ThreeProgram & { isReady(): boolean };
  private isSettled = false;
  /** Where the driver cannot say whether it has linked, this says that it has at least got past the request. */
  private fence?: WebGLSync | null;

  constructor(program: Program) {
    const { vertex, fragment } = program;
    const uniforms: Record<string, IUniform> = {};
    for (const uniform of uniformsOf(program)) {
      const slot = new Slot(uniform);
      this.slots.set(uniform.glslName, slot);
      // three cannot upload a matrix that is not square.
      if (!/^mat(\d)x(?!\1)/.test(uniform.type)) uniforms[uniform.glslName] = slot;
    }
    const [vertexShader, fragmentShader] = [withoutVersion(vertex.glsl), withoutVersion(fragment.glsl)];
    this.material = new RawShaderMaterial({ glslVersion: GLSL3, vertexShader, fragmentShader, uniforms });
    this.material.index0AttributeName = 'in_POSITION0';
  }

  /** Hands the text to the driver without waiting for it. */
  start({ renderer, gl }: Gpu): void {
    if (this.linking) return;
    holder.material = this.material;
    renderer.compile(holder, camera);
    this.linking = (renderer.properties.get(this.material) as { currentProgram: never }).currentProgram;
    const isLong = this.material.vertexShader.length + this.material.fragmentShader.length > LONG_GLSL_CHARACTERS;
    if (!isLong || renderer.extensions.has('KHR_parallel_shader_compile')) return;
    this.fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
  }

  /** False while the driver is still at work. A short program is waited for if the driver cannot link in parallel. */
  settle({ gl }: Gpu): boolean {
    if (this.isSettled || !this.linking?.isReady()) return this.isSettled;
    if (this.fence) {
      if (gl.getSyncParameter(this.fence, gl.SYNC_STATUS) === gl.UNSIGNALED) return false;
      gl.deleteSync(this.fence);
    }
    const { program, vertexShader, fragmentShader } = this.linking;
    if (!gl.getProgramParameter(program as WebGLProgram, gl.LINK_STATUS)) {
      this.refusal = {
        vertex: gl.getShaderInfoLog(vertexShader) ?? '',
        fragment: gl.getShaderInfoLog(fragmentShader) ?? '',
        link: gl.getProgramInfoLog(program as WebGLProgram) ?? '',
      };
    }
    // This also lets three delete the two shader objects.
    if (!gl.isContextLost()) this.linking.getUniforms();
    return (this.isSettled = true);
  }
}

const programs = new Cache<string, GpuProgram>(MOST_PROGRAMS, ({ material }) => material.dispose());
onGpuStatus((status) => status === 'lost' && programs.clear());

const textOf = remembering(({ vertex, fragment }: Program) => vertex.glsl + fragment.glsl);

export function gpuProgram(program: Program): GpuProgram {
  return programs.get(textOf(program), () => new GpuProgram(program));
}
