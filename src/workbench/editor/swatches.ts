// Monaco styles added text by class alone, and any change to a stylesheet makes the whole page lay itself out again.
// So each level of each channel has a class, and a swatch wears three.
import { element } from '../dom';

const CHANNELS = ['red', 'green', 'blue'];

const rulesFor = (channel: string) =>
  Array.from({ length: 256 }, (_, level) => `.swatch-${channel}-${level}{--swatch-${channel}:${level}}`);

document.head.append(element('style', {}, CHANNELS.flatMap(rulesFor).join('')));

/** @param colour As `#rrggbb`. */
export function swatchClasses(colour: string): string {
  const levelOf = (index: number) => parseInt(colour.slice(1 + 2 * index, 3 + 2 * index), 16);
  return ['editor-swatch', ...CHANNELS.map((channel, index) => `swatch-${channel}-${levelOf(index)}`)].join(' ');
}
