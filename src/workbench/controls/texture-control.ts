import sliders from 'lucide-static/icons/settings-2.svg?raw';
import type { Controller } from 'lil-gui';
import type { Property } from '../../compiler/result';
import { DEFAULT_SETTINGS } from '../../render/material';
import {
  imageAddress,
  isPlainTexture,
  isSampleTexture,
  PLAIN_TEXTURES,
  SAMPLE_TEXTURES,
} from '../../render/textures/names';
import { materialNumber } from '../../sketch/material-number';
import type { TextureSettings } from '../../sketch/schema';
import { element, iconButton } from '../dom';
import type { Store } from '../store';
import { attributeOf } from './drawers';
import { optionsOf, type Binding, type Form } from './form';
import { words } from './words';

/** Asks the reader for an image file, and gives its data URL. */
export type ChooseTexture = (property: string) => Promise<string | undefined>;

// No built-in name has brackets.
const FROM_FILE = '(file)';
const PLAIN_CHOICES = ['white', 'gray', 'black', 'bump'];

function paintThumbnail({ style }: HTMLElement, texture: string): void {
  const isImage = texture.startsWith('data:') || isSampleTexture(texture);
  const url = imageAddress(texture);
  const [red, green, blue] = PLAIN_TEXTURES[isPlainTexture(texture) ? texture : 'gray'];
  style.backgroundImage = isImage ? `url(${JSON.stringify(url)})` : '';
  style.backgroundColor = isImage ? '' : `rgb(${red} ${green} ${blue})`;
}

export function addTextureControl(
  form: Form,
  property: Property,
  value: Binding<string>,
  store: Store,
  choose?: ChooseTexture,
): Controller {
  const { name } = property;
  const standard = String(property.default);
  const names = [...PLAIN_CHOICES, ...SAMPLE_TEXTURES].filter((one) => one !== standard);
  const options: [string, string][] = [
    [words.standardTexture(standard), standard],
    ...names.map((one): [string, string] => [one, one]),
  ];
  if (choose) options.push([words.chooseImage, FROM_FILE]);

  const picked: Binding<string> = {
    get: () => (value.get().startsWith('data:') ? words.ownImage : value.get()),
    async set(choice) {
      const texture = choice === FROM_FILE ? await choose?.(name) : choice;
      if (texture !== undefined) value.set(texture);
    },
  };
  const row = form.choice(name, picked, options);
  const thumbnail = element('span', { class: 'form-thumbnail' });
  row.$widget.prepend(thumbnail);
  form.watch(value.get, (texture) => paintThumbnail(thumbnail, texture));

  function setting<Key extends keyof TextureSettings>(key: Key): Binding<TextureSettings[Key]> {
    const settings = () => store.state.sketch.textures[name] ?? DEFAULT_SETTINGS;
    return {
      get: () => settings()[key],
      set: (to) =>
        store.changeSketch(
          { textures: { ...store.state.sketch.textures, [name]: { ...settings(), [key]: to } } },
          'controls',
        ),
    };
  }

  if (!attributeOf(property, 'NoScaleOffset')) {
    for (const key of ['tiling', 'offset'] as const) form.indent(form.numbers(words[key], setting(key), ['x', 'y']));
  }

  const coverage = setting('preserveCoverage');
  const cutoff = () => materialNumber('_Cutoff', store.state) ?? 0.5;
  const importRows = [
    form.choice(words.wrap, setting('wrap'), optionsOf(words.wraps)),
    form.choice(words.filter, setting('filter'), optionsOf(words.filters)),
    form.toggle(words.mipmaps, setting('mipmaps')),
    form.toggle(words.preserveCoverage, {
      get: () => coverage.get() !== undefined,
      set: (on) => coverage.set(on ? cutoff() : undefined),
    }),
    form.toggle(words.alphaIsTransparency, setting('alphaIsTransparency')),
  ].map((one) => form.indent(one));

  function unfold(open: boolean): void {
    more.ariaExpanded = String(open);
    for (const one of importRows) one.show(open);
  }
  const more = iconButton(sliders, words.importSettings, () => unfold(more.ariaExpanded !== 'true'));
  row.$widget.append(more);
  unfold(false);
  return row;
}
