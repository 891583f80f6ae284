import type { Scene, Vector3 } from '../../sketch/schema';
import { optionsOf, type Binding, type Form } from '../../workbench/controls/form';
import { channels, completeScene, field } from './bindings';
import { words } from './words';

const PLAIN_BACKGROUND: Vector3 = [0.05, 0.06, 0.09];

const colourOf = (background: Scene['background']): Vector3 =>
  background === 'skybox' ? PLAIN_BACKGROUND : background;

function addFogRows(form: Form, optionalFog: Binding<Scene['fog']>): void {
  const first = optionalFog.get();
  const mode: Binding<keyof typeof words.fogs> = {
    get: () => optionalFog.get()?.mode ?? 'none',
    set: (to) =>
      optionalFog.set(to === 'none' ? undefined : completeScene({ fog: { ...optionalFog.get(), mode: to } }).fog),
  };
  form.choice(words.fog, mode, optionsOf(words.fogs));
  if (!first) return;
  const fog: Binding<typeof first> = { get: () => optionalFog.get() ?? first, set: optionalFog.set };
  form.indent(form.colour(words.colour, channels(field(fog, 'color'))));
  if (first.mode === 'linear') {
    form.indent(form.number(words.fogStart, field(fog, 'start')));
    form.indent(form.number(words.fogEnd, field(fog, 'end')));
  } else form.indent(form.slider(words.density, field(fog, 'density'), { min: 0, max: 1 }));
}

export function addWorldRows(form: Form, scene: Binding<Scene>): void {
  const background = field(scene, 'background');
  const hasSky = () => background.get() === 'skybox';
  const colour = () => colourOf(background.get());
  form.heading(words.world);
  form.toggle(words.sky, { get: hasSky, set: (on) => background.set(on ? 'skybox' : PLAIN_BACKGROUND) });
  const colourRow = form.indent(form.colour(words.background, channels({ get: colour, set: background.set })));
  form.watch(hasSky, (sky) => colourRow.show(!sky));
  form.toggle(words.floor, field(scene, 'floor'));
  addFogRows(form, field(scene, 'fog'));
}

/** The size that shows as much around the target as the perspective camera does. */
function matchingSize({ position, target, fov }: Scene['camera']): number {
  const distance = Math.hypot(...position.map((value, axis) => value - (target[axis] ?? 0)));
  return distance * Math.tan((fov * Math.PI) / 360);
}

export function addCameraRows(form: Form, scene: Binding<Scene>): void {
  const [camera, imageEffect] = [field(scene, 'camera'), field(scene, 'imageEffect')];
  const size = field(camera, 'orthographicSize');
  const isFlat = () => size.get() !== undefined;
  form.heading(words.camera);
  form.toggle(words.orthographic, { get: isFlat, set: (on) => size.set(on ? matchingSize(camera.get()) : undefined) });
  const fovRow = form.slider(words.fov, field(camera, 'fov'), { min: 5, max: 120 });
  form.watch(isFlat, (flat) => fovRow.show(!flat));
  form.toggle(words.msaa, field(scene, 'msaa'));
  form.choice(words.colorSpace, field(scene, 'colorSpace'), optionsOf(words.colorSpaces));
  const drawnAs: Binding<keyof typeof words.drawnAs> = {
    get: () => (imageEffect.get() === undefined ? 'auto' : imageEffect.get() ? 'effect' : 'object'),
    set: (to) => imageEffect.set(to === 'auto' ? undefined : to === 'effect'),
  };
  form.choice(words.drawAs, drawnAs, optionsOf(words.drawnAs));
}
