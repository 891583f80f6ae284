import type { ProbeSite } from '../../compiler/program';
import { programsIn, type CompiledShader } from '../../compiler/result';
import { overlaps } from '../../compiler/source';
import { withShaders } from '../../render/inspect/bare';
import { layersAt, outputsOf, type Layer } from '../../render/inspect/layers';
import { tracingShaders } from '../../render/inspect/narrowing';
import type { Reading } from '../../render/inspect/trace';
import { element } from '../dom';
import type { CodeMark } from '../store';
import { inputTable, layerTable, surfaceKey } from './inspector-tables';
import { noteOf } from './parts';
import { Pin } from './pin';
import { leadUpTo, marksOf, siteKey } from './readings';
import { followCode, Paced, untilClosed, type ToolContext } from './tool';
import { Tracer } from './tracer';
import { Turns } from './turns';
import { words } from './words';

/** The one that the reader is looking at, as far as can be told. */
const topmost = (layers: Layer[]) => layers.findLast(({ changed }) => changed) ?? layers.at(-1);

/** The chosen layer, then one for each other pass of its object. Where they share code, the first has the say. */
function layersToTrace(layers: Layer[], chosen: Layer): Layer[] {
  const others = layers.filter(({ object, pass }) => object === chosen.object && pass !== chosen.pass);
  return [chosen, ...[...Map.groupBy(others, ({ pass }) => pass).values()].flatMap((faces) => topmost(faces) ?? [])];
}

/** One reading for each place. A pass that misses the pixel altogether reads as not run. */
function byPlace(readings: Reading[], shader: CompiledShader | undefined): Reading[] {
  const sites = shader ? programsIn([shader]).flatMap(({ sites }) => sites) : [];
  const unrun = sites.map((site) => ({ site, runs: 0, turns: 0, rows: [] }));
  return [
    ...new Map([...unrun, ...readings.toReversed()].map((reading) => [siteKey(reading.site), reading])).values(),
  ].sort((a, b) => a.site.range.start - b.site.range.start);
}

/** Shows every number that went into one pixel, and follows the picture as it changes. */
export function openInspector(context: ToolContext): void {
  const { picture, store, panel, signal } = context;
  const refresh = new Paced(inspect, showInstead, signal);
  const pin = new Pin(picture.canvas, signal, () => {
    chosenKey = undefined;
    justPicked = true;
    refresh.now();
  });
  const turns = new Turns(refresh.now);
  const tracer = new Tracer((site) => turns.turnOf(site));
  const place = element('b');
  const digits = element('input', { type: 'checkbox' });
  const tables = element('div', { class: 'inspect-tables' });
  const head = element(
    'div',
    { class: 'tool-head' },
    place,
    noteOf(words.howToInspect),
    element('label', {}, digits, words.allDigits),
  );
  panel.append(head, turns.element, tables);

  let traced: { shaders: CompiledShader[]; files: Record<string, string> } | undefined;
  let chosenKey: string | undefined;
  const marksShown = new Map<string, string>();
  let justPicked = true;
  let revealed: ProbeSite | undefined;

  /** In two sets, so that the editor need not touch those out of view while the pin moves. */
  function showMarks(marks: CodeMark[]): void {
    const { inView } = store.state;
    const { near = [], far = [] } = Object.groupBy(marks, ({ range }) =>
      !inView || overlaps(range, inView) ? 'near' : 'far',
    );
    for (const [name, some] of Object.entries({ near, far })) {
      const text = JSON.stringify(some);
      if (text !== marksShown.get(name)) store.setMarks(`inspector:${name}`, some);
      marksShown.set(name, text);
    }
  }

  function showTables(...made: HTMLElement[]): void {
    if (made.length === tables.childElementCount && made.every((one, k) => one.isEqualNode(tables.children[k] ?? null)))
      return;
    const focused = tables.contains(document.activeElement);
    tables.replaceChildren(...made);
    if (focused) tables.querySelector<HTMLElement>('[aria-pressed=true]')?.focus({ preventScroll: true });
  }

  function showInstead(message: string): void {
    showMarks([]);
    showTables(noteOf(message));
  }

  async function inspect(): Promise<void> {
    const frame = picture.frame();
    const code = traced;
    const isCurrent = () =>
      !signal.aborted && store.state.status === 'ready' && code?.files === store.state.sketch.files;
    if (!frame || !code || !isCurrent()) return;
    const { pixel } = pin;
    const query = { frame, traced: withShaders(frame, code.shaders), pixel };
    const history = await layersAt(query);
    const own = history.layers.filter(({ sites }) => sites.length);
    const chosen = own.find((layer) => surfaceKey(layer) === chosenKey) ?? topmost(own);
    const surfaces = chosen ? layersToTrace(own, chosen) : [];
    // A pin on the move is answered for the lines in view, and for the rest once it stops.
    const inView = justPicked ? store.state.inView : undefined;
    const [all, outputs] = await Promise.all([tracer.read(query, surfaces, inView), outputsOf(query, own)]);
    if (inView && chosen) refresh.soon();
    if (!isCurrent()) return;

    const { files } = code;
    const allDigits = digits.checked;
    const readings = chosen ? byPlace(all, code.shaders[chosen.object]) : [];
    if (!turns.show(readings, files)) return refresh.now();
    const clips = surfaces.flatMap(({ clippedBy }) => clippedBy ?? []);
    const inputs = all.slice(0, chosen?.sites.length).filter(({ site }) => site.kind === 'input');
    place.textContent = words.pixel(pixel.x, pixel.y);
    showMarks(marksOf(readings, { files, allDigits, clips, clippedNote: words.clippedHere }));
    const below = chosen ? (inputs.length ? [inputTable(inputs, allDigits)] : []) : [noteOf(words.missed)];
    showTables(layerTable({ ...history, outputs }, chosen, { ...frame, sketch: store.state.sketch }), ...below);
    if (chosen && justPicked) reveal(chosen);
  }

  /** The numbers are no use where the reader cannot see them. */
  function reveal({ clippedBy, sites }: Layer): void {
    const last = clippedBy ?? sites.findLast(({ kind, stage }) => kind === 'return' && stage === 'fragment');
    justPicked = false;
    if (last === revealed) return;
    revealed = last;
    if (last && last.range.file in store.state.sketch.files)
      store.set({ reveal: leadUpTo(last, sites), activeFile: last.range.file }, 'page');
  }

  digits.addEventListener('change', refresh.now);
  tables.addEventListener('click', ({ target }) => {
    const key = target instanceof HTMLElement ? target.dataset.layer : undefined;
    if (!key) return;
    chosenKey = key;
    justPicked = true;
    revealed = undefined;
    refresh.now();
  });
  followCode(context, { probe: { kind: 'trace' } }, (shaders) => {
    traced = { shaders: tracingShaders(shaders), files: store.state.sketch.files };
    refresh.now();
  });
  const resizes = new ResizeObserver(refresh.soon);
  resizes.observe(picture.canvas);
  const stopWatching = store.watch(
    ({ status }) => status === 'error',
    (failed) => failed && showInstead(words.mendFirst),
  );
  untilClosed(
    signal,
    picture.onDraw(refresh.soon),
    stopWatching,
    () => resizes.disconnect(),
    () => showMarks([]),
  );
}
