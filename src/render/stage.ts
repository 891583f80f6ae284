import type { Program } from '../compiler/program';
import { drawPassesOf, type CompiledShader } from '../compiler/result';
import type { Scene } from '../sketch/schema';
import type { Frame } from './frame';
import type { Gpu } from './gpu/context';
import { driverError } from './gpu/driver-errors';
import { gpuProgram } from './gpu/programs';
import { Loading, Needs } from './loading';
import type { LoopBudget } from './loops/guard';
import { Material } from './material';
import { takeMesh } from './meshes/load';
import type { ImageEffect } from './parts/image-effect';
import { PARTS, type Part } from './parts/part';
import { Subject } from './subject';
import { isSampler, materialTexture } from './textures/lookup';

const floorCode = new Loading(() => import('./scenery/floor'));
const effectCode = new Loading(() => import('./parts/image-effect'));
const loopCode = new Loading(() => import('./loops/guard'));

const soon = () => new Promise((resolve) => setTimeout(resolve));

/** A frame with everything that it needs gathered. It can be drawn once nothing in `needs` is waiting or at fault. */
export class Stage {
  readonly needs: Needs;
  readonly scene: Scene;
  readonly pipeline: CompiledShader['pipeline'];
  readonly subjects: Subject[] = [];
  /** The names of the global textures that its programs read. */
  readonly reads = new Set<string>();
  readonly parts: Part[] = [];
  readonly effect?: ImageEffect;
  /** Present when the reader's code has loops. */
  readonly loops?: NonNullable<typeof loopCode.value>;
  loopBudget?: LoopBudget;

  constructor(
    readonly frame: Frame,
    readonly gpu: Gpu,
  ) {
    const { sketch, shaders } = frame;
    const needs = (this.needs = new Needs(sketch.main));
    const [shader] = shaders;
    const scene = (this.scene = sketch.scene);
    this.pipeline = shader?.pipeline ?? 'built-in';
    if (shader && (scene.imageEffect ?? shader.imageEffect)) {
      this.scene = { ...scene, floor: true };
      const code = needs.take(effectCode);
      this.effect = code && new code.ImageEffect(shader, sketch);
      if (code) this.subjects.push(...code.sampleScene(this));
    } else {
      shaders.forEach((each, index) => this.place(each, index));
      const floor = scene.floor && needs.take(floorCode)?.floorOf(this);
      if (floor) this.subjects.push(floor);
    }
    const all = this.effect ? [...this.subjects, this.effect.subject] : this.subjects;
    for (const subject of all) this.gather(subject);
    for (const { textures, code } of PARTS) {
      const part = textures.some((name) => this.reads.has(name)) && needs.take(code);
      if (part) this.parts.push(part);
    }
    if (all.some(hasLoops)) this.loops = needs.take(loopCode);
    // Asking the driver for its verdict may block, so everything else is under way first.
    if (!needs.waiting.length) for (const subject of all) this.check(subject);
  }

  private place(shader: CompiledShader, index: number): void {
    const { sketch } = this.frame;
    const further = sketch.scene.objects[index - 1];
    const placement = index === 0 ? sketch.scene : further;
    const mesh = placement && takeMesh(placement.mesh, this.needs);
    if (!mesh) return;
    const material = new Material(shader.properties, further, further?.main === undefined ? sketch : undefined);
    this.subjects.push(new Subject(index, shader, material, mesh, placement));
  }

  private gather({ shader, material }: Subject): void {
    for (const pass of drawPassesOf(shader)) {
      gpuProgram(pass.program).start(this.gpu);
      for (const uniform of pass.program.uniforms) {
        const name = isSampler(uniform) ? uniform.name : sizedTexture(uniform.name);
        if (name === undefined) continue;
        if (material.value(name) === undefined) this.reads.add(name);
        materialTexture(name === uniform.name ? uniform : { name, type: 'sampler2D' }, material, this);
      }
    }
  }

  private check({ shader }: Subject): void {
    for (const pass of drawPassesOf(shader)) {
      const program = gpuProgram(pass.program);
      if (!program.settle(this.gpu)) this.needs.waiting.push(soon());
      else if (program.refusal) this.needs.faults.push(driverError(pass.program, program.refusal, pass.range));
    }
  }
}

const sizedTexture = (name: string) => (name.endsWith('_TexelSize') ? name.slice(0, -'_TexelSize'.length) : undefined);

export const isLooping = ({ program }: { program: Program }): boolean => program.loops.length > 0;

const hasLoops = ({ shader }: Subject) => drawPassesOf(shader).some(isLooping);
