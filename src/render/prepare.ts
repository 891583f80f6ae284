import type { Diagnostic } from '../compiler/diagnostics';
import { trimCaches } from './cache';
import { RenderError } from './error';
import type { Frame } from './frame';
import { gpuStatus, nextGpuStatus, workingGpu } from './gpu/context';
import type { LoopBudget } from './loops/guard';
import { Stage } from './stage';

interface StageOptions {
  /** Of the picture, for trying its loops. */
  aspect: number;
  isWanted?: () => boolean;
  /** If its loops have been tried already. */
  loopBudget?: LoopBudget;
}

let waitingStages = 0;

/**
 * Calls `use` once all that the frame needs is at hand: before it returns, if that is so already. It rejects with a
 * `RenderError` if the frame cannot be drawn, and gives nothing once the frame is no longer wanted.
 */
export async function withStage<Result>(
  frame: Frame,
  use: (stage: Stage) => Result,
  { aspect, isWanted = () => true, loopBudget }: StageOptions,
): Promise<Result | undefined> {
  while (isWanted()) {
    if (gpuStatus() === 'unsupported') throw new RenderError([]);
    const gpu = workingGpu();
    const stage = gpu && new Stage(frame, gpu);
    // A context that is lost refuses every program, through no fault of theirs.
    if (!stage || !workingGpu()) await nextGpuStatus();
    else if (stage.needs.waiting.length && !stage.needs.faults.length) {
      waitingStages++;
      await Promise.all(stage.needs.waiting);
      waitingStages--;
    } else {
      const result = useComplete(stage, () => {
        stage.loopBudget = loopBudget ?? stage.loops?.findBudget(stage, aspect);
        return use(stage);
      });
      if (workingGpu()) return result;
    }
  }
  return undefined;
}

function useComplete<Result>(stage: Stage, use: () => Result): Result {
  try {
    if (stage.needs.faults.length) throw new RenderError(stage.needs.faults);
    return use();
  } finally {
    // What another frame has half gathered must stay.
    if (!waitingStages) trimCaches();
  }
}

export function diagnosticsOf(error: unknown): Diagnostic[] {
  if (error instanceof RenderError) return error.diagnostics;
  throw error;
}
