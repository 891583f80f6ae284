import { MESHES, type Scene } from '../../sketch/schema';
import { Form, optionsOf, type Binding } from '../../workbench/controls/form';
import { chooseFiles } from '../../workbench/sharing/choose';
import type { WorkbenchState } from '../../workbench/store';
import type { Session } from '../session';
import { field, XYZ } from './bindings';
import { addLightRows } from './light-rows';
import { addScriptRows, canPulse } from './script-rows';
import { words } from './words';
import { addCameraRows, addWorldRows } from './world-rows';

const FROM_FILE = '(file)';

const nameOf = (mesh: Scene['mesh']): string => (typeof mesh === 'string' ? mesh : mesh.name);

function addObjectRows(form: Form, scene: Binding<Scene>, session: Session): void {
  const mesh = field(scene, 'mesh');
  const picked: Binding<string> = {
    get: () => nameOf(mesh.get()),
    async set(choice) {
      const builtIn = MESHES.find((name) => name === choice);
      if (builtIn) return mesh.set(builtIn);
      const files = await chooseFiles({ accept: '.glb,.gltf,.bin,.fbx,.obj', multiple: true });
      await (await import('../bring-in/bring-in')).bringIn(session, files);
    },
  };
  form.choice(words.mesh, picked, [...optionsOf(words.meshes), [words.chooseModel, FROM_FILE]]);
  for (const key of ['position', 'rotation', 'scale'] as const) form.numbers(words[key], field(scene, key), XYZ);
}

/** All that decides which rows there are. */
const shapeOf = ({ sketch: { scene }, shader }: WorkbenchState) =>
  JSON.stringify([
    scene.lights.map(({ kind }) => kind),
    scene.fog?.mode,
    shader?.properties.filter(canPulse).map(({ name, limits, default: usual }) => [name, limits, usual]),
  ]);

export function mountScenePanel(host: HTMLElement, session: Session): void {
  const { store } = session.workbench;
  const scene: Binding<Scene> = { get: () => store.state.sketch.scene, set: (to) => store.changeScene(to, 'page') };
  const focusable = () => [...host.querySelectorAll<HTMLElement>('input, select, button')];
  let form: Form | undefined;

  store.watch(shapeOf, () => {
    const focused = focusable().findIndex((control) => control === document.activeElement);
    const old = form;
    form = new Form(host);
    addObjectRows(form, scene, session);
    addScriptRows(form, scene, store.state.shader?.properties ?? []);
    addLightRows(form, scene);
    addWorldRows(form, scene);
    addCameraRows(form, scene);
    old?.destroy();
    focusable()[focused]?.focus();
  });
  store.watch(
    ({ sketch }) => sketch.scene,
    () => form?.refresh(),
  );
}
