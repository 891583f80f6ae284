import { withLocalStorage } from '../../sketch/drafts/local';
import type { Sketch } from '../../sketch/schema';
import type { Store, WorkbenchState } from '../store';

/** Code that has been on its way to the screen for this long is taken to have frozen its tab. */
const STUCK_MS = 10_000;
const LONG_AGO = 0;

const markName = (key: string) => `shaderwalk:running:${key}`;

const markOf = (key: string) => withLocalStorage((storage) => storage.getItem(markName(key))) ?? undefined;

export const mayHaveCrashed = (key: string): boolean => markOf(key) !== undefined;

export function hasCrashed(key: string): boolean {
  const since = markOf(key);
  return since !== undefined && Date.now() - Number(since) > STUCK_MS;
}

/**
 * A crash leaves no chance to write, so a mark is stored before the reader's code runs and removed once it has drawn.
 * A lost context leaves the mark in place.
 */
export class CrashGuard {
  private marked?: string;
  private lostWith?: Sketch['files'];

  /** @param ownCodeKey The draft's key, while the code that runs is the reader's own. */
  constructor(
    private readonly store: Store,
    private readonly ownCodeKey: () => string | undefined,
  ) {
    store.subscribe((state, before) => this.follow(state, before));
    const leave = () => this.marked !== undefined && !hasCrashed(this.marked) && this.unmark();
    addEventListener('pagehide', leave);
    document.addEventListener('visibilitychange', leave);
  }

  /** The reader has asked to run it. */
  release(key: string): void {
    withLocalStorage((storage) => storage.removeItem(markName(key)));
    this.lostWith = undefined;
    this.store.set({ held: false }, 'page');
  }

  private follow(state: WorkbenchState, before: WorkbenchState): void {
    const key = this.ownCodeKey();
    if (state.held || document.hidden) return;
    if (state.contextLosses > before.contextLosses) return this.noteLoss(key, state.sketch.files);
    if (state.sketch.files === this.lostWith) return;
    if (state.status !== 'busy' || key !== this.marked) this.unmark();
    if (state.status === 'busy' && key !== undefined && this.marked === undefined) {
      this.marked = key;
      withLocalStorage((storage) => storage.setItem(markName(key), String(Date.now())));
    }
  }

  /** One loss may be a laptop waking up, so the picture comes back. A second with the same code is no accident. */
  private noteLoss(key: string | undefined, files: Sketch['files']): void {
    if (key === undefined) return;
    this.marked = undefined;
    withLocalStorage((storage) => storage.setItem(markName(key), String(LONG_AGO)));
    if (files === this.lostWith) queueMicrotask(() => this.store.set({ held: true }, 'page'));
    this.lostWith = files;
  }

  private unmark(): void {
    const key = this.marked;
    this.marked = undefined;
    if (key !== undefined) withLocalStorage((storage) => storage.removeItem(markName(key)));
  }
}
