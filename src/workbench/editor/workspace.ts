import type { SourceFile, SourceRange } from '../../compiler/source';
import type { Store } from '../store';
import { CodeDocument } from './document';
import { editor, type IRange, type Uri } from './monaco';

const workspaces = new Set<Workspace>();

/** Monaco's providers are global and are given only a model; this finds the editor and the file behind it. */
export function ownerOf(uri: Uri): { workspace: Workspace; file: CodeDocument } | undefined {
  for (const workspace of workspaces) {
    const file = workspace.all().find(({ model }) => model.uri.toString() === uri.toString());
    if (file) return { workspace, file };
  }
  return undefined;
}

/** Keeps a document for each of the sketch's files, and the right one in the editor. */
export class Workspace {
  private readonly own = new Map<string, CodeDocument>();
  private readonly library = new Map<string, CodeDocument>();
  shown?: CodeDocument;
  /** What was last revealed, until the reader takes over. It stays in view when a panel opens beneath the code. */
  private pinned?: IRange;

  constructor(
    readonly view: editor.IStandaloneCodeEditor,
    readonly store: Store,
  ) {
    workspaces.add(this);
    this.takeFiles(false);
    this.showActiveFile();
    if (store.state.reveal) this.reveal(store.state.reveal);
    store.subscribe((state, before, cause) => {
      const loaded = cause === 'load' && state.sketch !== before.sketch;
      const filesChanged = loaded || state.sketch.files !== before.sketch.files;
      if (filesChanged) this.takeFiles(loaded);
      if (loaded || state.activeFile !== before.activeFile || !this.shown) this.showActiveFile();
      if (state.reveal && state.reveal !== before.reveal) this.reveal(state.reveal);
    });
    for (const type of ['wheel', 'pointerdown', 'keydown'])
      view
        .getContainerDomNode()
        .addEventListener(type, () => (this.pinned = undefined), { capture: true, passive: true });
    view.onDidLayoutChange(() => queueMicrotask(() => this.showPinned()));
    for (const onChange of [view.onDidScrollChange, view.onDidLayoutChange, view.onDidChangeModel])
      onChange(() => this.reportView());
    this.reportView();
    view.onDidChangeCursorSelection(({ selection, source }) => {
      // While a text is being replaced the store already speaks of the new one, and nobody moved the caret.
      if (source === 'model' || source === 'modelChange' || !this.shown || this.shown.library) return;
      store.set({ selection: this.shown.toSource(selection) }, 'editor');
    });
  }

  all(): CodeDocument[] {
    return [...this.own.values(), ...this.library.values()];
  }

  find(path: string): CodeDocument | undefined {
    return this.own.get(path) ?? this.library.get(path);
  }

  addLibraryFile(file: SourceFile): void {
    if (!this.library.has(file.path)) this.library.set(file.path, new CodeDocument(file, this.store));
  }

  showActiveFile(): void {
    this.show(this.own.get(this.store.state.activeFile));
  }

  /** Shows a file, with the caret at the start of a range. */
  open(file: CodeDocument, range?: IRange): void {
    if (!file.library && file.path !== this.store.state.activeFile) this.store.set({ activeFile: file.path }, 'editor');
    this.show(file);
    if (!range) return;
    this.view.setPosition({ lineNumber: range.startLineNumber, column: range.startColumn });
    this.pinned = range;
    this.showPinned();
  }

  private reportView(): void {
    const [lines] = this.view.getVisibleRanges();
    this.store.set({ inView: lines && this.shown?.toSource(lines) }, 'editor');
  }

  private showPinned(): void {
    if (this.pinned) this.view.revealRangeInCenterIfOutsideViewport(this.pinned, editor.ScrollType.Immediate);
  }

  private reveal(range: SourceRange): void {
    const file = this.find(range.file);
    if (file) this.open(file, file.toRange(range));
  }

  private show(file: CodeDocument | undefined): void {
    if (file === this.shown) return;
    if (this.shown) this.shown.viewState = this.view.saveViewState();
    this.shown = file;
    this.pinned = undefined;
    this.view.updateOptions({ readOnly: file?.library ?? true });
    this.view.setModel(file?.model ?? null);
    if (file?.viewState) this.view.restoreViewState(file.viewState);
  }

  private takeFiles(loaded: boolean): void {
    const { files } = this.store.state.sketch;
    for (const [path, file] of this.own) {
      if (Object.hasOwn(files, path)) continue;
      if (file === this.shown) this.show(undefined);
      file.model.dispose();
      this.own.delete(path);
    }
    for (const [path, text] of Object.entries(files)) {
      const file = this.own.get(path);
      if (!file) this.own.set(path, new CodeDocument({ path, text, library: false }, this.store));
      else if (loaded) this.keepingView(() => file.restart(text));
      else file.receive(text);
    }
  }

  private keepingView(change: () => void): void {
    const state = this.view.saveViewState();
    this.pinned = undefined;
    change();
    this.view.restoreViewState(state);
  }
}
