import { isError, type Diagnostic } from '../compiler/diagnostics';
import type { CompiledShader } from '../compiler/result';
import type { DrawEdit } from '../render/draw';
import type { Frame } from '../render/frame';
import type { Picture } from '../render/picture';
import type { Sketch } from '../sketch/schema';
import { Clock } from './clock';
import { Builder } from './compile/builder';
import { drawAlike, needsLoading } from './compile/changes';
import { element } from './dom';
import { firstFrameOf } from './first-frame';
import './live-picture.css';
import { Motion } from './motion';
import type { Cause, Store, WorkbenchState } from './store';
import { Ticker } from './ticker';
import { words } from './words';

/** Shows something else in a frame's place, such as a painted value. */
export type Lens = (frame: Frame) => { frame: Frame; edit?: DrawEdit };

/** Draws a store's sketch on a canvas that fills the host, and keeps the store's shader, diagnostics and status. */
export class LivePicture {
  readonly canvas = element('canvas', { role: 'img', 'aria-label': words().picture });
  readonly clock = new Clock();
  lens: Lens = (frame) => ({ frame });
  private readonly motion = new Motion(this.clock);
  private readonly builder = new Builder(() => this.showBuilt());
  private readonly ticker: Ticker;
  private readonly listeners = new Set<(frame: Frame) => void>();
  private readonly unsubscribe: () => void;
  private readonly drawing = import('./drawing').catch(() => undefined);
  private picture?: Picture;
  private cannotDraw = false;
  private latest?: Frame;
  private meshOf?: Sketch['scene']['mesh'];
  /** From the renderer. Unset from a load or a compile until it has answered. */
  private faults?: Diagnostic[];
  /** The shaders on the canvas, unless something else has yet to be loaded for them. */
  private drawnWith?: CompiledShader[];
  /** Stands on the canvas for a sketch that the store does not hold yet. */
  private previewed?: Frame;

  constructor(
    private readonly host: HTMLElement,
    readonly store: Store,
    options: { input?: boolean } = {},
  ) {
    host.classList.add('live-picture');
    host.append(this.canvas);
    this.ticker = new Ticker(host, (seconds) => this.draw(seconds));
    this.clock.onChange(() => this.redraw());
    this.unsubscribe = store.subscribe((state, before, cause) => this.follow(state, before, cause));
    this.open(store.state);
    void this.startDrawing(options.input ?? true);
  }

  /** The last that was drawn, as it is without any lens. */
  frame(): Frame | undefined {
    return this.latest;
  }

  redraw(): void {
    this.ticker.request();
  }

  /** Gives the frame that a sketch would open on, once it is ready for `preview`. */
  async drawAhead(sketch: Sketch): Promise<Frame | undefined> {
    const frame = await firstFrameOf(sketch);
    return frame && (await this.picture?.drawAhead(frame)) ? frame : undefined;
  }

  /** Shows at once the first frame of a sketch that is on its way to the store, until that has loaded or failed to. */
  async preview(frame: Frame, loading: Promise<unknown>): Promise<void> {
    const seen = this.lens(frame);
    // A painted value belongs to the code that is still open.
    if (seen.frame !== frame) return;
    this.previewed = frame;
    void this.picture?.show(frame, seen.edit);
    await loading;
    if (this.previewed !== frame) return;
    this.previewed = undefined;
    void this.draw(0);
  }

  /** Returns a function that ends the subscription. */
  onDraw(listener: (frame: Frame) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  async settled(): Promise<'ready' | 'error'> {
    const { status } = await this.store.until((state) => state.status !== 'busy');
    return status === 'ready' ? 'ready' : 'error';
  }

  dispose(): void {
    this.unsubscribe();
    this.builder.forget();
    this.ticker.dispose();
    this.picture?.dispose();
    this.canvas.remove();
  }

  private async startDrawing(withInput: boolean): Promise<void> {
    const drawing = await this.drawing;
    if (!drawing) return this.giveUp(words().notLoaded);
    const { store, canvas, motion } = this;
    this.picture = new drawing.Picture(canvas, (status) => {
      if (status === 'lost') store.set({ contextLosses: store.state.contextLosses + 1 }, 'workbench');
      else this.redraw();
    });
    if (this.picture.status === 'unsupported') return this.giveUp(words().noWebGl);
    if (withInput) {
      const positions = () => motion.mesh?.positions ?? [];
      motion.hand = drawing.attachInput({ store, canvas, positions, redraw: () => this.redraw() });
    }
    void this.draw(0);
  }

  private giveUp(why: string): void {
    this.cannotDraw = true;
    this.canvas.replaceWith(element('p', { class: 'picture-note', role: 'alert' }, why));
    this.report();
  }

  private follow(state: WorkbenchState, before: WorkbenchState, cause: Cause): void {
    const [sketch, old] = [state.sketch, before.sketch];
    if ((cause === 'load' && sketch !== old) || !state.held !== !before.held) return this.open(state);
    if (state.trouble !== before.trouble) this.report();
    const caret = state.selection !== before.selection && state.selection;
    if (caret && this.builder.lookAt(caret, sketch)) this.build(sketch);
    if (sketch === old || state.held) return;
    if (cause === 'reset') this.motion.restart();
    if (sketch.scene.time !== old.scene.time) this.clock.restart(sketch.scene.time);
    if (needsLoading(sketch, old)) this.drawnWith = undefined;
    if (this.builder.differ(sketch, old) || needsLoading(sketch, old)) this.build(sketch);
    if (sketch.scene !== old.scene || sketch.properties !== old.properties || sketch.textures !== old.textures)
      this.redraw();
  }

  private open({ sketch, held }: WorkbenchState): void {
    this.builder.forget();
    this.motion.restart();
    this.clock.restart(sketch.scene.time);
    this.drawnWith = this.previewed = undefined;
    if (held) this.report();
    else this.build(sketch);
  }

  private build(sketch: Sketch): void {
    this.faults = undefined;
    this.builder.build(sketch);
    void this.loadMesh(sketch.scene.mesh);
    if (this.store.state.trouble) this.store.set({ trouble: undefined }, 'workbench');
    this.report();
  }

  private async loadMesh(mesh: Sketch['scene']['mesh']): Promise<void> {
    if (mesh === this.meshOf) return;
    // The renderer meets the same fault, and reports it.
    const loaded = await (await this.drawing)?.loadMesh(mesh).catch(() => undefined);
    if (mesh !== this.store.state.sketch.scene.mesh) return;
    this.motion.mesh = loaded;
    this.meshOf = mesh;
    void this.draw(0);
  }

  private showBuilt(): void {
    const { shaders, failed, busy } = this.builder;
    if (!failed && !(shaders && this.drawnWith && drawAlike(shaders, this.drawnWith))) return void this.draw(0);
    if (!busy) this.faults = [];
    this.report();
  }

  private async draw(seconds: number): Promise<void> {
    const { picture, builder, motion } = this;
    const { shaders, busy } = builder;
    const { sketch } = this.store.state;
    const canDraw = picture && !this.cannotDraw && !this.previewed && this.meshOf === sketch.scene.mesh;
    const frame = canDraw && shaders && motion.frameAfter(seconds, sketch, shaders);
    if (!frame) return this.report();
    // This frame also serves any that was asked for.
    this.ticker.cancel();
    const seen = this.lens(frame);
    this.drawnWith = undefined;
    const { drawn, diagnostics } = await picture.show(seen.frame, seen.edit, motion.moving);
    if (!drawn && !diagnostics.length) return;
    if (drawn && motion.moving) this.ticker.request();
    else this.ticker.rest();
    if (drawn) {
      this.latest = frame;
      this.drawnWith = shaders === builder.shaders ? shaders : undefined;
      for (const listener of this.listeners) listener(frame);
    }
    if (busy || builder.busy || shaders !== builder.shaders || (drawn && this.faults?.length === 0)) return;
    this.faults = diagnostics;
    this.report();
  }

  private report(): void {
    const { builder, faults, store } = this;
    const { failure } = builder;
    const trouble = failure === undefined ? store.state.trouble : words().compilerFailed(failure);
    const failed = builder.failed || !!faults?.some(isError) || this.cannotDraw;
    if (!store.state.held && !trouble && (builder.busy || (!failed && !faults))) {
      if (store.state.status !== 'busy') store.set({ status: 'busy' }, 'workbench');
      return;
    }
    if (!builder.shaders) this.latest = undefined;
    this.host.classList.toggle('is-drawn', !!this.latest);
    const status = store.state.held || trouble || failed ? 'error' : 'ready';
    // The renderer's faults are those of the last text that compiled, so their places may have moved.
    const diagnostics = builder.failed ? builder.diagnostics : [...builder.diagnostics, ...(faults ?? [])];
    store.set({ status, trouble, diagnostics, shader: builder.shaders?.[0] }, 'workbench');
  }
}
