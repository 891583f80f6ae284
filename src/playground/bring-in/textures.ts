import type { Property } from '../../compiler/result';
import { attributeOf } from '../../workbench/controls/drawers';

const NORMAL_MAP = /normal|bump|[_-](?:n|nrm)\./i;
const MAIN_TEXTURE = /^_(?:MainTex|BaseMap)$/;

/** The property for each image: the one it was dropped on, or else a free one, normal maps going by their names. */
export function assignImages(names: string[], properties: Property[], droppedOn?: string): string[] {
  const rank = (property: Property, image: string) =>
    8 * Number(property.name === droppedOn) +
    4 * Number(property.type === '2d' && !attributeOf(property, 'HideInInspector')) +
    2 * Number(NORMAL_MAP.test(image) === NORMAL_MAP.test(`${property.name} ${property.default}`)) +
    Number(MAIN_TEXTURE.test(property.name));
  const free = properties.filter((property) => typeof property.default === 'string');
  return names.flatMap((image) => free.sort((a, b) => rank(b, image) - rank(a, image)).shift()?.name ?? []);
}
