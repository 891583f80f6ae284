import { sameFiles, sameSketch } from '../../sketch/compare';
import { DraftFile, type Outcome } from '../../sketch/drafts/draft-file';
import { SAVED_PREFIX } from '../../sketch/drafts/keys';
import type { Draft } from '../../sketch/drafts/record';
import type { Sketch } from '../../sketch/schema';
import { downloadSketch, savedSketchAddress } from '../sharing/actions';
import type { Cause, Store, WorkbenchState } from '../store';
import { CrashGuard, hasCrashed, mayHaveCrashed } from './crash-guard';
import { Notices } from './notices';
import { hearOtherTabs, tellOtherTabs } from './other-tabs';
import { words } from './words';

interface Attachment {
  file: DraftFile;
  /** For a chapter's step or exercise: its files when the reader began to edit them. */
  base?: Sketch['files'];
}

/** A draft that changed only values takes a chapter's new code. */
function resume(draft: Draft | undefined, original: Sketch): Required<Draft> {
  const { main, files } = original;
  if (!draft) return { sketch: original, base: files };
  const { sketch, base = files } = draft;
  if (sameFiles(sketch.files, files)) return { sketch: { ...sketch, files }, base: files };
  if (!sameFiles(sketch.files, base)) return { sketch, base };
  const properties = { ...original.properties, ...sketch.properties };
  const textures = { ...original.textures, ...sketch.textures };
  return { sketch: { ...sketch, main, files, properties, textures }, base: files };
}

/** Keeps a store's sketch in a draft, and tells the reader whenever their work is not plainly safe. */
export class DraftBinding {
  private readonly notices: Notices;
  private readonly guard: CrashGuard;
  /** Kept, because where storage fails they alone hold the edits to other steps. */
  private readonly files = new Map<string, DraftFile>();
  private attached?: Attachment;
  private latestOpening?: DraftFile;
  /** The sketch that this binding last put into the store or saved from it. */
  private known?: Sketch;

  constructor(
    private readonly store: Store,
    noticeHost: HTMLElement,
  ) {
    this.notices = new Notices(noticeHost);
    store.subscribe((state, _before, cause) => this.follow(state, cause));
    this.guard = new CrashGuard(store, () => this.ownCodeKey());
    hearOtherTabs(({ key, rescued }) => {
      if (key !== this.attached?.file.key) return;
      if (rescued) this.showClash(rescued);
      void this.catchUp();
    });
    document.addEventListener('visibilitychange', () => void this.catchUp());
    addEventListener('beforeunload', (event) => {
      if ([...this.files.values()].some((file) => file.atRisk)) event.preventDefault();
    });
  }

  /**
   * Loads the draft under this key, or else `original`, and saves every later change.
   * Gives false if a later call has overtaken it.
   */
  async open(key: string, original: Sketch, also: Partial<WorkbenchState> = {}): Promise<boolean> {
    const file = this.fileOf(key);
    this.latestOpening = file;
    const draft = await file.load();
    if (this.latestOpening !== file) return false;

    const standsAlone = key.startsWith(SAVED_PREFIX);
    const { sketch, base } = standsAlone ? { sketch: draft?.sketch ?? original } : resume(draft, original);
    this.notices.hide('changed', 'clash');
    this.attached = { file, base };
    this.known = sketch;
    const held = !!draft && (standsAlone || sketch.files !== original.files) && hasCrashed(key);
    this.store.set({ sketch, original: standsAlone ? sketch : original, held, ...also }, 'load');
    if (base && !sameFiles(base, original.files)) this.showChanged(this.attached);
    return true;
  }

  /** What `open` would load for a chapter's key. Nothing if that may have frozen a tab, and must not run unasked. */
  async peek(key: string, original: Sketch): Promise<Sketch | undefined> {
    return mayHaveCrashed(key) ? undefined : resume(await this.fileOf(key).load(), original).sketch;
  }

  /** Waits until the database has had the latest edit. */
  async flush(): Promise<void> {
    await this.attached?.file.flush();
  }

  private fileOf(key: string): DraftFile {
    const file = this.files.get(key) ?? new DraftFile(key, (outcome) => this.report(key, outcome));
    this.files.set(key, file);
    return file;
  }

  private ownCodeKey(): string | undefined {
    const { sketch, original } = this.store.state;
    return this.attached?.base && sameFiles(sketch.files, original.files) ? undefined : this.attached?.file.key;
  }

  private follow({ sketch, held }: WorkbenchState, cause: Cause): void {
    const key = this.attached?.file.key;
    if (held && key) this.notices.show('held', words.held, { [words.run]: () => this.guard.release(key) });
    else this.notices.hide('held');

    if (sketch === this.known) return;
    this.known = sketch;
    // Something else has been loaded, and edits to it must not replace this draft.
    if (cause === 'load') this.attached = undefined;
    else this.save();
  }

  private save(): void {
    const { attached } = this;
    const { sketch, original } = this.store.state;
    if (!attached) return;
    if (attached.base && sameFiles(sketch.files, original.files)) {
      attached.base = original.files;
      this.notices.hide('changed');
    }
    attached.file.save(attached.base && sameSketch(sketch, original) ? undefined : { sketch, base: attached.base });
  }

  /** Takes what another tab has written. A hidden tab waits until it is seen. */
  private async catchUp(): Promise<void> {
    const { attached } = this;
    if (!attached || document.hidden) return;
    const draft = await attached.file.load();
    const { sketch: shown, original, activeFile } = this.store.state;
    const sketch = attached.base ? resume(draft, original).sketch : draft?.sketch;
    if (attached !== this.attached || !sketch || sameSketch(sketch, shown)) return;
    this.known = sketch;
    this.store.set({ sketch, activeFile: activeFile in sketch.files ? activeFile : sketch.main }, 'page');
  }

  private report(key: string, { trouble, rescued }: Outcome): void {
    if (trouble) {
      const download = () => downloadSketch(this.store.state.sketch);
      return this.notices.show('storage', words[trouble], { [words.download]: download });
    }
    this.notices.hide('storage');
    tellOtherTabs({ key, rescued });
    if (rescued) this.showClash(rescued);
  }

  private showClash(rescued: string): void {
    this.notices.hide('clash');
    this.notices.show('clash', words.clash, {
      [words.openEarlier]: () => window.open(savedSketchAddress(rescued)),
      [words.dismiss]: () => this.notices.hide('clash'),
    });
  }

  private showChanged(attached: Attachment): void {
    this.notices.show('changed', words.changed, {
      [words.seeNew]: () => void import('./new-code').then(({ showNewCode }) => showNewCode(this.store)),
      [words.keepMine]: () => {
        attached.base = this.store.state.original.files;
        this.notices.hide('changed');
        this.save();
      },
    });
  }
}
