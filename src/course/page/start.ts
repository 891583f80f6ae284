import { rememberSketch } from '../../workbench/compile/sketch';
import { find } from '../../workbench/dom';
import { DraftBinding } from '../../workbench/drafts/binding';
import { chooseTexture } from '../../workbench/sharing/choose';
import { Workbench } from '../../workbench/workbench';
import type { ChapterData } from '../chapter-data';
import { providePageStore } from '../page-store';
import { keyInHash, setupIn, Walk } from '../walk';
import { arrive } from './arrival';
import { connectPage } from './connect';

/** Until the first frame and the editor arrive, the workbench shows the still and the file that the prose holds. */
function fillPlaceholders(root: HTMLElement, key: string): void {
  const stop = document.querySelector(`[data-stop="${key}"]`);
  const still = stop?.querySelector(':scope > header > .still')?.cloneNode();
  root.querySelector('.still')?.replaceWith(still ?? '');
  find(root, '[data-editor]').innerHTML = stop?.querySelector('.whole-file noscript')?.textContent ?? '';
}

/** Mounts the workbench on the setup that the address names, and shows the page. */
export async function startWalk(): Promise<Walk> {
  const data: ChapterData = JSON.parse(find(document, '#chapter-data').textContent);
  const first = data.steps[0]?.id ?? '';
  rememberSketch(setupIn(data, first).sketch, data.opening);
  const key = keyInHash(data, location.hash) ?? first;
  const { sketch, featured } = setupIn(data, key);
  const root = find(document, '[data-workbench]');
  const workbench = new Workbench(root, sketch, { featured, chooseTexture, labels: data.labels });
  await arrive(workbench.settled());

  fillPlaceholders(root, key);
  const drafts = new DraftBinding(workbench.store, find(root, '[data-draft-notices]'));
  const walk = new Walk(data, workbench, drafts, key);
  providePageStore(walk.store);
  connectPage(walk);
  return walk;
}
