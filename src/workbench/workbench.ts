import type { Sketch } from '../sketch/schema';
import type { ControlOptions } from './controls/controls';
import { find } from './dom';
import { followEditedDefaults } from './edited-defaults';
import { connectFileTabs } from './file-tabs';
import { LivePicture } from './live-picture';
import { connectMessages } from './messages';
import { connectDivider, connectPanelSwitch } from './panels';
import { connectPictureBar } from './picture-bar';
import { Store } from './store';
import { toast } from './toast';
import { connectToolBar } from './tools/tool-bar';
import { words } from './words';

export interface MountOptions extends ControlOptions {
  featured?: string[];
  /** Show its code, and run nothing until the store's `held` is false. */
  held?: boolean;
}

/** The live form of `Workbench.astro`. The picture starts at once; all else loads after its first frame. */
export class Workbench {
  readonly store: Store;
  readonly picture: LivePicture;

  constructor(
    readonly root: HTMLElement,
    sketch: Sketch,
    { featured = [], held, ...controlOptions }: MountOptions = {},
  ) {
    const store = (this.store = new Store(sketch));
    store.set({ featured, held }, 'load');
    this.picture = new LivePicture(find(root, '[data-viewport]'), store);
    store.watch(
      ({ status }) => status,
      (status) => (document.documentElement.dataset.state = status),
    );
    store.subscribe((state, before, cause) => {
      if (state.sketch === before.sketch) return;
      if (cause === 'load' && state.painted && state.painted === before.painted)
        store.set({ painted: undefined }, 'workbench');
      const { activeFile, sketch } = store.state;
      const isOtherShader = cause === 'load' && sketch.main !== before.sketch.main && activeFile === before.activeFile;
      if (isOtherShader || !(activeFile in sketch.files)) store.set({ activeFile: sketch.main }, 'workbench');
    });
    const stopWaiting = this.picture.onDraw(() => {
      root.classList.add('was-drawn');
      stopWaiting();
    });
    followEditedDefaults(store);
    connectPictureBar(find(root, '[data-picture-bar]'), this.picture);
    connectMessages(find(root, '[data-messages]'), store);
    connectPanelSwitch(root, store);
    connectDivider(root);
    const tabs = root.querySelector<HTMLElement>('[data-file-tabs]');
    if (tabs) connectFileTabs(tabs, store);
    root.querySelector('[data-reset]')?.addEventListener('click', () => this.reset());
    connectToolBar(root, this.picture);
    void this.loadPanels(controlOptions);
  }

  load(sketch: Sketch): void {
    this.store.set({ sketch, original: sketch }, 'load');
  }

  reset(): void {
    const { store } = this;
    const { sketch, original } = store.state;
    if (sketch === original) return;
    store.set({ sketch: original }, 'reset');
    const run = () => store.state.original === original && store.set({ sketch }, 'reset');
    toast(words().wasReset, { label: words().undo, run });
  }

  /** Says why something could not be opened, and leaves the sketch as it is. */
  refuse(message: string): void {
    this.store.set({ trouble: message }, 'page');
    document.documentElement.dataset.state = this.store.state.status;
  }

  settled(): Promise<'ready' | 'error'> {
    return this.picture.settled();
  }

  private async loadPanels(controlOptions: ControlOptions): Promise<void> {
    const { root, store, picture } = this;
    await this.settled();
    void import('./controls/controls').then(({ mountControls }) =>
      mountControls(find(root, '[data-controls]'), picture, controlOptions),
    );
    const editor = root.querySelector<HTMLElement>('[data-editor]');
    if (editor) await (await import('./editor/editor')).mountEditor(editor, store);
  }
}
