import { SCENERY } from '../../render/draw';
import type { Frame } from '../../render/frame';
import type { Layer, Surface } from '../../render/inspect/layers';
import type { Reading } from '../../render/inspect/trace';
import { element } from '../dom';
import { passName, swatchOf } from './parts';
import { colourOf, lineOf, valueText } from './readings';
import { words } from './words';

export const surfaceKey = ({ index, face }: Surface): string => `${index}:${face}`;

function layerName({ object, pass, face }: Layer, { shaders }: Frame): string {
  const shader = shaders[object];
  if (object === SCENERY || !shader) return pass < 0 ? words.sky : words.floor;
  const parts = [shaders.length > 1 && words.object(object + 1), passName(shader, pass), face && words.faces[face]];
  return parts.filter(Boolean).join(' · ');
}

function colourCell(colour: number[], remark?: string): HTMLElement {
  const text = colour.map((channel) => Number(channel.toFixed(3))).join(', ');
  return element('td', {}, swatchOf(colour), remark ? element('i', {}, remark) : text);
}

function outputCell({ clippedBy }: Layer, output: number[] | undefined, { sketch }: Frame): HTMLElement {
  if (clippedBy) return element('td', { class: 'is-clip' }, words.clippedAt(lineOf(clippedBy.range, sketch.files)));
  return output ? colourCell(output) : element('td');
}

function tableOf(heads: string[], rows: HTMLElement[]): HTMLElement {
  const head = element('tr', {}, ...heads.map((text) => element('th', { scope: 'col' }, text)));
  return element('table', { class: 'tool-table' }, element('thead', {}, head), element('tbody', {}, ...rows));
}

/** What each pass returned for the pixel, and what the pixel was afterwards. A row's button has `data-layer`. */
export function layerTable(
  { background, layers, outputs }: { background: number[]; layers: Layer[]; outputs: Map<Layer, number[]> },
  chosen: Layer | undefined,
  frame: Frame,
): HTMLElement {
  const row = (name: Node | string, ...cells: HTMLElement[]) =>
    element('tr', {}, element('th', { scope: 'row' }, name), ...cells);
  const rows = layers.map((layer) => {
    const name = layerName(layer, frame);
    const choice = { type: 'button', 'data-layer': surfaceKey(layer), 'aria-pressed': String(layer === chosen) };
    return row(
      layer.sites.length ? element('button', choice, name) : name,
      outputCell(layer, outputs.get(layer), frame),
      colourCell(layer.result.slice(0, 3), layer.changed ? undefined : words.unchanged),
    );
  });
  return tableOf(
    [words.drawn, words.output, words.blended],
    [row(words.background, element('td'), colourCell(background.slice(0, 3))), ...rows],
  );
}

export function inputTable(inputs: Reading[], allDigits: boolean): HTMLElement {
  const rows = inputs.map((reading) => {
    const colour = colourOf(reading);
    const name = element('th', { scope: 'row' }, element('code', {}, reading.site.label));
    return element('tr', {}, name, element('td', {}, colour && swatchOf(colour), valueText(reading, allDigits)));
  });
  return tableOf([words.inputs, words.value], rows);
}
