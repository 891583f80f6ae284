import undo from 'lucide-static/icons/undo-2.svg?raw';
import type { Controller } from 'lil-gui';
import type { Property } from '../../compiler/result';
import type { PropertyValue } from '../../sketch/schema';
import { element, iconButton } from '../dom';
import type { LivePicture } from '../live-picture';
import { attributeOf, numberDrawerOf } from './drawers';
import type { Binding, Form } from './form';
import { addTextureControl, type ChooseTexture } from './texture-control';
import { words } from './words';

const LARGEST_INTENSITY = 16;

/** The rows for one line of the Properties block. */
export function addPropertyControl(form: Form, property: Property, picture: LivePicture, choose?: ChooseTexture): void {
  const { name, type, label } = property;
  const { store } = picture;
  // The rows outlive an edit that changes only the default.
  const standard = () => (store.state.shader?.properties.find((one) => one.name === name) ?? property).default;
  const stored = () => store.state.sketch.properties[name];
  const isPulsed = () =>
    store.state.sketch.scene.behaviours.some((one) => one.kind === 'pulse' && one.enabled && one.property === name);

  function bind<Value extends PropertyValue>(): Binding<Value> {
    return {
      get() {
        const value = isPulsed() ? picture.frame()?.sketch.properties[name] : stored();
        return (typeof value === typeof property.default ? value : standard()) as Value;
      },
      set: (value) => store.setProperty(name, value, 'controls'),
    };
  }

  function addRow(): Controller {
    if (typeof property.default === 'string') return addTextureControl(form, property, bind(), store, choose);
    if (typeof property.default === 'number') return addNumber(form, property, bind());
    const list = bind<number[]>();
    // A sketch may give three numbers where there are four.
    const four = { ...list, get: () => [0, 1, 2, 3].map((k) => list.get()[k] ?? Number(k === 3 && type === 'color')) };
    if (type !== 'color') return form.numbers(name, four, ['x', 'y', 'z', 'w']);
    return attributeOf(property, 'HDR') ? addHdrColour(form, name, four) : form.colour(name, four);
  }

  const row = addRow();
  row.$name.replaceChildren(element('code', {}, name), ' ', element('span', { class: 'form-label' }, label));
  row.$name.title = `${name}: ${label}`;

  const revert = iconButton(undo, words.revert, () => store.forgetProperties([name], 'controls'));
  revert.classList.add('form-revert');
  row.domElement.append(revert);
  const isOwn = () => stored() !== undefined && !isPulsed() && String(stored()) !== String(standard());
  form.watch(isOwn, (own) => (revert.hidden = !own));
}

function addNumber(form: Form, property: Property, value: Binding<number>): Controller {
  const drawer = numberDrawerOf(property);
  switch (drawer.kind) {
    case 'toggle':
      return form.toggle(property.name, { get: () => value.get() !== 0, set: (on) => value.set(Number(on)) });
    case 'choice':
      return form.choice(property.name, value, drawer.options);
    case 'slider':
      return form.slider(property.name, value, drawer);
    case 'box':
      return form.number(property.name, value, drawer);
  }
}

/** A colour that a picker can show, times an intensity. */
function addHdrColour(form: Form, name: string, value: Binding<number[]>): Controller {
  let known = { text: '', tint: [1, 1, 1, 1], intensity: 1 };

  function parts(): typeof known {
    const colour = value.get();
    if (String(colour) === known.text) return known;
    const intensity = Math.max(1, ...colour.slice(0, 3));
    return (known = { text: String(colour), tint: scaled(colour, 1 / intensity), intensity });
  }

  function write(tint: number[], intensity: number): void {
    const colour = scaled(tint, intensity);
    known = { text: String(colour), tint, intensity };
    value.set(colour);
  }

  const row = form.colour(name, { get: () => parts().tint, set: (tint) => write(tint, parts().intensity) });
  const intensity = { get: () => parts().intensity, set: (gain: number) => write(parts().tint, gain) };
  form.indent(form.slider(words.intensity, intensity, { min: 0, max: LARGEST_INTENSITY, power: 2 }));
  return row;
}

function scaled(colour: number[], factor: number): number[] {
  return colour.map((channel, k) => (k < 3 ? channel * factor : channel));
}
