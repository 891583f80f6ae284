import type { Diagnostic } from '../compiler/diagnostics';
import type { CompiledShader } from '../compiler/result';
import type { SourceRange } from '../compiler/source';
import type { Behaviour, PropertyValue, Scene, Sketch } from '../sketch/schema';

/** A note on the code that some other part asks the editor to show. */
export interface CodeMark {
  range: SourceRange;
  /** `text` styles the range, `line` its whole lines, `note` adds `note` at the end of its last line. */
  kind: 'text' | 'line' | 'note';
  className: string;
  note?: string;
  /** A colour to show before the note, as `#rrggbb`. */
  swatch?: string;
}

export interface WorkbenchState {
  /** Never changed in place. */
  sketch: Sketch;
  /** What Reset returns to. */
  original: Sketch;
  /** While true, nothing is compiled or drawn. */
  held?: boolean;
  /** How often the GPU has dropped the page's context. */
  contextLosses: number;
  /** The last that compiled without errors. */
  shader?: CompiledShader;
  /** Of the current text, from the compiler, the loop guard and the driver. */
  diagnostics: Diagnostic[];
  /** Advice from the editor's language service. */
  hints: Diagnostic[];
  status: 'busy' | 'ready' | 'error';
  /** In the reader's words, what went wrong where the code is not at fault, as with a damaged link. */
  trouble?: string;
  /** The file that the editor shows. */
  activeFile: string;
  /** The editor's selection or caret. */
  selection?: SourceRange;
  /** The code that is in the editor's window, as of its last scroll. */
  inView?: SourceRange;
  /** Code for the editor to scroll to. */
  reveal?: SourceRange;
  /** By the name of whatever set them. */
  marks: Record<string, CodeMark[]>;
  /** The expression whose value is painted on the object. */
  painted?: SourceRange;
  /** Controls to bring forward: property names, or a behaviour's kind. */
  featured: string[];
}

/** Who made a change. The editor and the controls ignore their own; drafts save all but `load`. */
export type Cause = 'load' | 'reset' | 'editor' | 'controls' | 'viewport' | 'page' | 'workbench';

export type Listener = (state: WorkbenchState, before: WorkbenchState, cause: Cause) => void;

/** The one state that the editor, the controls and the viewport read and change. */
export class Store {
  private readonly listeners = new Set<Listener>();
  private readonly untold: Parameters<Listener>[] = [];
  state: WorkbenchState;

  constructor(sketch: Sketch) {
    this.state = {
      sketch,
      original: sketch,
      contextLosses: 0,
      diagnostics: [],
      hints: [],
      status: 'busy',
      activeFile: sketch.main,
      marks: {},
      featured: [],
    };
  }

  set(change: Partial<WorkbenchState>, cause: Cause): void {
    const before = this.state;
    this.state = { ...before, ...change };
    // A change made by a listener waits its turn, so that everyone hears of changes in order.
    if (this.untold.push([this.state, before, cause]) > 1) return;
    try {
      for (const news of this.untold) for (const listener of this.listeners) listener(...news);
    } finally {
      this.untold.length = 0;
    }
  }

  changeSketch(change: Partial<Sketch>, cause: Cause): void {
    this.set({ sketch: { ...this.state.sketch, ...change } }, cause);
  }

  /** As a reader's touch of that property, which also pauses any pulse that drives it. */
  setProperty(name: string, value: PropertyValue, cause: Cause): void {
    const { properties, scene } = this.state.sketch;
    const drivesIt = (behaviour: Behaviour) =>
      behaviour.kind === 'pulse' && behaviour.enabled && behaviour.property === name;
    const paused = scene.behaviours.some(drivesIt) && {
      scene: {
        ...scene,
        behaviours: scene.behaviours.map((one) => (drivesIt(one) ? { ...one, enabled: false } : one)),
      },
    };
    this.changeSketch({ properties: { ...properties, [name]: value }, ...paused }, cause);
  }

  /** So that the shader's defaults show again. */
  forgetProperties(names: string[], cause: Cause): void {
    const all = Object.entries(this.state.sketch.properties);
    const kept = all.filter(([name]) => !names.includes(name));
    if (kept.length < all.length) this.changeSketch({ properties: Object.fromEntries(kept) }, cause);
  }

  changeScene(change: Partial<Scene>, cause: Cause): void {
    this.changeSketch({ scene: { ...this.state.sketch.scene, ...change } }, cause);
  }

  setMarks(owner: string, marks: CodeMark[]): void {
    this.set({ marks: { ...this.state.marks, [owner]: marks } }, 'page');
  }

  /** Calls back now, and whenever that part of the state has changed. */
  watch<Part>(pick: (state: WorkbenchState) => Part, show: (part: Part) => void): () => void {
    let shown = pick(this.state);
    show(shown);
    return this.subscribe((state) => {
      const part = pick(state);
      if (part !== shown) show((shown = part));
    });
  }

  /** Resolves with the first state, from now on, that passes the test. */
  until(passes: (state: WorkbenchState) => boolean): Promise<WorkbenchState> {
    if (passes(this.state)) return Promise.resolve(this.state);
    return new Promise((resolve) => {
      const stop = this.subscribe(() => {
        if (!passes(this.state)) return;
        stop();
        resolve(this.state);
      });
    });
  }

  /** Returns a function that ends the subscription. */
  subscribe(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}
