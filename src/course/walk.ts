import type { Frame } from '../render/frame';
import type { DraftBinding } from '../workbench/drafts/binding';
import type { Store } from '../workbench/store';
import type { Workbench } from '../workbench/workbench';
import type { ChapterData, Setup } from './chapter-data';

/** Puts a chapter's setups on the workbench, each with its own draft. It knows nothing of scrolling or addresses. */
export class Walk {
  readonly store: Store;
  /** The setup that is on the workbench, or on its way there. */
  key: string;
  private opening: Promise<boolean>;
  private readonly listeners = new Set<(key: string) => void>();
  /** By key. It is replaced on each move, since the setup that was left may have been edited. */
  private firstFrames = new Map<string, Frame | undefined>();

  constructor(
    readonly data: ChapterData,
    readonly workbench: Workbench,
    private readonly drafts: DraftBinding,
    key: string,
  ) {
    this.store = workbench.store;
    this.key = key;
    this.opening = this.open(key);
  }

  get setup(): Setup {
    return setupIn(this.data, this.key);
  }

  /** Its place among the steps, or -1 for any other setup. */
  get stepIndex(): number {
    return this.data.steps.findIndex(({ id }) => id === this.key);
  }

  draftKey(key: string): string {
    return `chapter/${this.data.slug}/${key}`;
  }

  /** Gives true once the store holds that setup or the reader's draft of it, and false if another overtook it. */
  async show(key: string): Promise<boolean> {
    if (key !== this.key) {
      this.key = key;
      this.opening = this.open(key);
      for (const listener of this.listeners) listener(key);
    }
    return (await this.opening) && key === this.key;
  }

  /** Calls the listener now, and whenever another setup is asked for. Returns a function that ends this. */
  watch(listener: (key: string) => void): () => void {
    this.listeners.add(listener);
    listener(this.key);
    return () => this.listeners.delete(listener);
  }

  /** When nothing else is going on, gets these setups or the reader's drafts of them ready to be drawn at once. */
  async warm(keys: string[]): Promise<void> {
    const { firstFrames } = this;
    await this.opening;
    for (const key of keys) {
      await this.workbench.settled();
      if (firstFrames !== this.firstFrames) return;
      const original = this.data.setups[key]?.sketch;
      if (!original || key === this.key || firstFrames.has(key)) continue;
      firstFrames.set(key, undefined);
      const sketch = await this.drafts.peek(this.draftKey(key), original);
      firstFrames.set(key, sketch && (await this.workbench.picture.drawAhead(sketch)));
    }
  }

  private async open(key: string): Promise<boolean> {
    const { sketch, featured, anchor } = setupIn(this.data, key);
    const page = document.documentElement.dataset;
    page.state = 'busy';
    const loading = this.drafts.open(this.draftKey(key), sketch, { featured });
    const frame = this.firstFrames.get(key);
    this.firstFrames = new Map();
    if (frame) void this.workbench.picture.preview(frame, loading);
    if (!(await loading)) return false;
    page.state = this.store.state.status;
    page.shown = key;

    const { steps, setups } = this.data;
    const neighbours = this.stepIndex < 0 ? [] : [1, -1].flatMap((by) => steps[this.stepIndex + by]?.id ?? []);
    const otherSides = Object.keys(setups).filter((other) => other !== key && setups[other]?.anchor === anchor);
    void this.warm([...neighbours, ...otherSides]);
    return true;
  }
}

export function setupIn({ setups }: ChapterData, key: string): Setup {
  const setup = setups[key];
  if (!setup) throw new Error(`The chapter has no setup "${key}".`);
  return setup;
}

/** The setup that an address's hash names, if any. */
export function keyInHash({ setups }: ChapterData, hash: string): string | undefined {
  return Object.keys(setups).find((key) => hash === `#${key}`);
}
