// The compiler gives every invocation a budget of loop turns. One that suits a ray marcher would still stall a whole
// viewport, so each frame is first tried on a few pixels.
import { MathUtils } from 'three';
import { LOOP_UNIFORM, type Program } from '../../compiler/program';
import { overlaps, type SourceRange } from '../../compiler/source';
import { remembering } from '../cache';
import type { Draw } from '../draw';
import { fault, RenderError } from '../error';
import { submit } from '../gpu/submit';
import { clear, confined, readTarget, targetFor } from '../gpu/targets';
import type { MeshData } from '../meshes/mesh-data';
import { cameraDraws } from '../render';
import { Rendering } from '../rendering';
import { isLooping, type Stage } from '../stage';
import { Blend, BlendOp, OVERLAY_STATE } from '../state';
import { Subject } from '../subject';

export { Pace } from './pace';

export interface LoopBudget {
  /** For one invocation. */
  turns: number;
  /** What the trials took. It includes their fixed costs, so it overestimates a frame's. */
  millisecondsPerPixel: number;
}

const FEWEST_TURNS = 2 ** 8;
const MOST_TURNS = 2 ** 20;
/** For all the vertices of a mesh together, since a lower resolution does not make them cheaper. */
const MOST_VERTEX_TURNS = 2 ** 25;
const SAMPLED_TRIANGLES = 64;

/** The more turns, the fewer pixels risk them. Passing earns a budget far above, for pixels that the trial missed. */
const TRIALS = [
  { turns: FEWEST_TURNS, side: 96, earns: 2 ** 16 },
  { turns: 2 ** 12, side: 32, earns: 2 ** 16 },
  { turns: 2 ** 16, side: 12, earns: MOST_TURNS },
];

const SCOUTING_SIDES = [2, 8, 32];
const SLOW_TRIAL_MILLISECONDS = 100;
const widestSides = new WeakMap<Program, number>();

const KEEP_GREATEST = {
  ...OVERLAY_STATE,
  blend: { source: Blend.one, destination: Blend.one, sourceAlpha: Blend.one, destinationAlpha: Blend.one },
  blendOp: { color: BlendOp.max, alpha: BlendOp.max },
};

/** Vertices whose loop is stopped move to the corners of the screen, which only three that follow each other cover. */
const sampleOf = remembering((mesh: MeshData): MeshData => {
  const triples = Math.floor(mesh.positions.length / 9);
  const count = Math.min(triples, SAMPLED_TRIANGLES);
  const indexAt = (k: number) => 3 * Math.floor((Math.floor(k / 3) * triples) / count) + (k % 3);
  return { ...mesh, indices: Uint32Array.from({ length: 3 * count }, (_, k) => indexAt(k)) };
});

const isInVertexStage = ({ vertex }: Program, loop: SourceRange) =>
  vertex.origins.some((origin) => origin && overlaps(origin, loop));

const hasVertexLoops = remembering((program: Program) => program.loops.some((loop) => isInVertexStage(program, loop)));

class Trials implements LoopBudget {
  turns = 0;
  millisecondsPerPixel = 0;

  constructor(
    private readonly stage: Stage,
    private readonly aspect: number,
  ) {}

  /** Throws a `RenderError` for a loop that never ends. */
  add(draw: Draw): void {
    const { index, shader, material, mesh, placement } = draw.subject;
    if (hasVertexLoops(draw.program)) {
      const share = Math.ceil(MOST_VERTEX_TURNS / (mesh.positions.length / 3));
      const most = MathUtils.clamp(share, FEWEST_TURNS, MOST_TURNS);
      const sample = { ...draw, subject: new Subject(index, shader, material, sampleOf(mesh), placement) };
      const { loop } = this.run(sample, most, 2) ?? {};
      if (loop && isInVertexStage(draw.program, loop)) throw endless(loop, most);
    }
    this.turns = Math.max(this.turns, this.turnsFor(draw));
  }

  private turnsFor(draw: Draw): number {
    const widest = this.widestSide(draw);
    for (const { turns, earns, ...trial } of TRIALS) {
      const side = Math.min(trial.side, widest);
      const start = performance.now();
      const stopped = this.run(draw, turns, side);
      this.millisecondsPerPixel += (performance.now() - start) / side ** 2;
      if (!stopped) return earns;
      if (isInVertexStage(draw.program, stopped.loop)) continue;
      const again = this.run(draw, MOST_TURNS, side, stopped.pixel);
      if (again) throw endless(again.loop, MOST_TURNS);
    }
    return MOST_TURNS;
  }

  /** A vertex stage can heap thousands of triangles on each pixel, so that even a small trial would stall the page. */
  private widestSide(draw: Draw): number {
    const isSlowAt = (side: number) => {
      const start = performance.now();
      this.run(draw, FEWEST_TURNS, side);
      return performance.now() - start > SLOW_TRIAL_MILLISECONDS;
    };
    // A first run may be slow only because the driver is finishing the program.
    const side = widestSides.get(draw.program) ?? SCOUTING_SIDES.find((side) => isSlowAt(side) && isSlowAt(side));
    widestSides.set(draw.program, side ?? Infinity);
    return side ?? Infinity;
  }

  /** Gives the first pixel at which a loop was stopped. */
  private run(
    draw: Draw,
    turns: number,
    side: number,
    only?: number,
  ): { loop: SourceRange; pixel: number } | undefined {
    const { stage } = this;
    const size = { width: side, height: side };
    const target = targetFor(`trial ${side}`, size, () => ({ depthBuffer: false }));
    const rendering = new Rendering(stage, size, this.aspect);
    if (stage.effect) rendering.view = stage.effect.view;
    clear(stage.gpu, target, []);
    if (only !== undefined) confined(target, only % side, Math.floor(only / side));
    submit(rendering, target, [{ ...draw, state: KEEP_GREATEST, uniforms: { [LOOP_UNIFORM]: [turns, 1] } }]);
    const bytes = readTarget(stage.gpu, target);
    for (let pixel = 0; pixel < side * side; pixel++) {
      const loop = draw.program.loops[(bytes[pixel * 4] ?? 0) - 1];
      if (loop) return { loop, pixel };
    }
    return undefined;
  }
}

function endless(loop: SourceRange, turns: number): RenderError {
  return new RenderError([fault('loop-never-ends', [turns.toLocaleString('en')], loop)]);
}

/** Finding an endless loop takes a moment, which is not spent again until the program or a value changes. */
const verdicts = new WeakMap<Program, { values: string; error: RenderError }>();

const valuesOf = ({ program, subject }: Draw, { scene }: Stage) =>
  program.uniforms.map(({ name }) => subject.material.numbers(name, scene)).join();

/** A budget that the stage's loops do not reach. Throws a `RenderError` for a loop that never ends. */
export function findBudget(stage: Stage, aspect: number): LoopBudget {
  const trials = new Trials(stage, aspect);
  const casters = stage.subjects.flatMap((subject) => subject.depthPasses.map((pass) => subject.draw(pass)));
  for (const draw of [...cameraDraws(stage), ...casters].filter(isLooping)) {
    const [verdict, values] = [verdicts.get(draw.program), valuesOf(draw, stage)];
    if (verdict?.values === values) throw verdict.error;
    try {
      trials.add(draw);
    } catch (error) {
      if (error instanceof RenderError) verdicts.set(draw.program, { values, error });
      throw error;
    }
  }
  return { turns: trials.turns, millisecondsPerPixel: trials.millisecondsPerPixel };
}
