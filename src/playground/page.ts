import { pageLanguage } from '../i18n/language';
import { titleOf } from '../sketch/names';
import { find } from '../workbench/dom';
import { hasCrashed } from '../workbench/drafts/crash-guard';
import { openShare, openUnityExport } from '../workbench/sharing/actions';
import { chooseFiles, chooseTexture } from '../workbench/sharing/choose';
import type { Store } from '../workbench/store';
import { Workbench } from '../workbench/workbench';
import { listenForFiles } from './bring-in/listen';
import { latestOpening, openingAt } from './opening';
import { Session } from './session';
import { TEMPLATE_LABELS } from './templates/labels';

const root = find(document, '[data-playground]');

function connectTitle(field: HTMLInputElement, store: Store): void {
  field.addEventListener('input', () => store.changeSketch({ title: field.value }, 'page'));
  store.watch(
    ({ sketch }) => sketch.title,
    (title) => field.value !== title && (field.value = title),
  );
  store.watch(
    ({ sketch }) => sketch.files[sketch.main],
    () => (field.placeholder = titleOf({ ...store.state.sketch, title: '' })),
  );
}

function connectActions(session: Session): void {
  const { store } = session.workbench;
  const actions = {
    sketches: async () => (await import('./saved-list')).showSavedList(session),
    new: async () => (await import('./templates/gallery')).showGallery(),
    open: async () => {
      const files = await chooseFiles({ multiple: true });
      await (await import('./bring-in/bring-in')).bringIn(session, files);
    },
    share: () => openShare(store),
    unity: () => openUnityExport(store),
    addFile: async () => (await import('./file-dialog')).showAddFile(store),
    fileOptions: async () => (await import('./file-dialog')).showFileOptions(store),
  };
  for (const [name, run] of Object.entries(actions))
    find(root, `[data-action=${name}]`).addEventListener('click', () => void run());
}

async function start(): Promise<void> {
  document.documentElement.dataset.state = 'busy';
  const asked = await openingAt(location.hash);
  const opening = typeof asked === 'object' ? asked : await latestOpening();
  const options = { held: hasCrashed(opening.key), chooseTexture, labels: TEMPLATE_LABELS[pageLanguage()] };
  const workbench = new Workbench(find(root, '[data-workbench]'), opening.sketch, options);
  const session = new Session(workbench, find(root, '[data-notices]'));
  await session.open(opening);
  if (typeof asked === 'string') workbench.refuse(asked);
  connectTitle(find(root, '[data-title]'), workbench.store);
  connectActions(session);
  listenForFiles(root, session);
  await workbench.settled();
  (await import('./scene/scene-panel')).mountScenePanel(find(root, '[data-scene]'), session);
}

void start();
