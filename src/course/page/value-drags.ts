import type { Sketch } from '../../sketch/schema';
import { all } from '../../workbench/dom';
import type { Store } from '../../workbench/store';
import { formatValue, propertyIn, readValue, withValue } from '../values';
import type { Walk } from '../walk';
import { keyAround, showAround } from './events';

const PIXELS_FOR_THE_RANGE = 240;
const STEPS_FOR_KEY: Record<string, number> = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  PageUp: 10,
  PageDown: -10,
  End: Infinity,
  Home: -Infinity,
};

export function setValue(store: Store, path: string, value: unknown): void {
  const { sketch, shader } = store.state;
  const changed = withValue(sketch, shader?.properties ?? [], path, value);
  const name = propertyIn(path);
  const property = name === undefined ? undefined : changed.properties[name];
  if (name !== undefined && property !== undefined) store.setProperty(name, property, 'page');
  else store.set({ sketch: changed }, 'page');
}

/** Gives the function that shows a sketch's value in the sentence. */
function connectValue(walk: Walk, slider: HTMLElement): (sketch: Sketch) => void {
  const { store } = walk;
  const { path = '', unit = '' } = slider.dataset;
  const [min, max, step] = [Number(slider.ariaValueMin), Number(slider.ariaValueMax), Number(slider.dataset.step)];
  const current = () => Number(slider.ariaValueNow);

  async function set(wanted: () => number): Promise<void> {
    if (!(await showAround(walk, slider))) return;
    // A component needs the rest of its vector, which may be the shader's default.
    if (path.includes('.')) await walk.workbench.settled();
    const snapped = Number((Math.round(wanted() / step) * step).toFixed(6));
    if (keyAround(slider) === walk.key) setValue(store, path, Math.min(Math.max(snapped, min), max));
  }

  let grip: { x: number; value: number } | undefined;
  slider.addEventListener('pointerdown', (event) => {
    slider.setPointerCapture(event.pointerId);
    grip = { x: event.clientX, value: current() };
    void showAround(walk, slider);
  });
  slider.addEventListener('pointermove', ({ clientX }) => {
    const from = grip;
    if (from) void set(() => from.value + ((clientX - from.x) * (max - min)) / PIXELS_FOR_THE_RANGE);
  });
  slider.addEventListener('lostpointercapture', () => (grip = undefined));
  slider.addEventListener('keydown', (event) => {
    const steps = STEPS_FOR_KEY[event.key];
    if (!steps) return;
    event.preventDefault();
    void set(() => current() + steps * step);
  });

  return (sketch) => {
    const { shader, status, original } = store.state;
    if (keyAround(slider) !== walk.key || original !== walk.setup.sketch) return;
    const value = readValue(sketch, status === 'busy' ? [] : (shader?.properties ?? []), path);
    if (typeof value !== 'number' || Math.abs(value - current()) < step / 2) return;
    slider.ariaValueNow = String(value);
    slider.textContent = formatValue(value, step) + unit;
  };
}

/** Numbers in sentences: dragging one sets the sketch, and each follows the sketch while its step is shown. */
export function connectValues(walk: Walk): void {
  const refreshers = all('.value[data-path]').map((slider) => connectValue(walk, slider));
  walk.store.subscribe(({ sketch, shader, status }, before) => {
    if (sketch !== before.sketch || shader !== before.shader || status !== before.status)
      for (const refresh of refreshers) refresh(sketch);
  });
  // A frame also holds what a script such as the pulse has set.
  walk.workbench.picture.onDraw(({ sketch }) => refreshers.forEach((refresh) => refresh(sketch)));
}
