import { isError } from '../compiler/diagnostics';
import { describe } from '../compiler/messages/catalogue';
import { pageLanguage } from '../i18n/language';
import { completeSketch } from '../sketch/schema';
import { find } from '../workbench/dom';
import { LivePicture } from '../workbench/live-picture';
import { Store } from '../workbench/store';
import { plotShader } from './plot-shader';
import type { Plot } from './schema';

const MAIN = 'Plot.shader';

/** The colours that the stylesheet gives the picture's box. */
function looksOf(host: HTMLElement): Record<string, number | number[]> {
  const { backgroundColor, caretColor, color } = getComputedStyle(host);
  const vector = (rgb: string): number[] => [...(rgb.match(/\d+/g) ?? []).slice(0, 3).map((byte) => +byte / 255), 1];
  return {
    _Paper: vector(backgroundColor),
    _Rule: vector(caretColor),
    _Ink: vector(color),
    _LineWidth: devicePixelRatio,
  };
}

/** Brings a `Plot.astro` to life. */
export function startPlot(root: HTMLElement): void {
  const plot = JSON.parse(root.dataset.plot ?? '') as Plot;
  const host = find(root, '.plot-picture');
  const formula = find<HTMLInputElement>(root, '.plot-formula input');
  const message = find(root, '.plot-message');
  const sliders = [...root.querySelectorAll<HTMLInputElement>('input[type=range]')];
  const files = () => ({ [MAIN]: plotShader({ ...plot, formula: formula.value }) });
  const properties = () => ({
    ...looksOf(host),
    ...Object.fromEntries(sliders.map(({ name, valueAsNumber }) => [name, valueAsNumber])),
  });

  const store = new Store(
    completeSketch({
      version: 1,
      main: MAIN,
      files: files(),
      scene: { mesh: 'quad', background: [0, 0, 0], time: 0, msaa: false },
    }),
  );
  const takeValues = (): void => {
    for (const slider of sliders) find(slider.parentElement ?? root, 'output').textContent = slider.value;
    store.changeSketch({ properties: properties() }, 'controls');
  };
  takeValues();
  const picture = new LivePicture(host, store, { input: false });
  picture.canvas.setAttribute('aria-label', host.dataset.label ?? '');

  for (const slider of sliders) slider.addEventListener('input', takeValues);
  new MutationObserver(takeValues).observe(document.documentElement, { attributeFilter: ['data-theme'] });
  formula.addEventListener('input', () => store.changeSketch({ files: files() }, 'editor'));
  store.subscribe(({ diagnostics }) => {
    const error = diagnostics.find(isError);
    message.textContent = error ? describe(error, pageLanguage()) : '';
  });
}
