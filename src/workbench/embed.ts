import { address } from '../i18n/address';
import { pageLanguage } from '../i18n/language';
import { SketchError } from '../sketch/error';
import { sketchInHash } from '../sketch/link';
import type { Sketch } from '../sketch/schema';
import { element, find } from './dom';
import { words } from './words';
import { Workbench } from './workbench';

const root = find(document, '[data-workbench]');
let workbench: Workbench | undefined;

async function sketchOrRefusal(hash: string): Promise<Sketch | string> {
  try {
    return (await sketchInHash(hash)) ?? words().noSketch;
  } catch (error) {
    if (error instanceof SketchError) return error.describe(pageLanguage());
    throw error;
  }
}

function refuse(message: string): void {
  if (workbench) return workbench.refuse(message);
  find(root, '[data-messages]').replaceChildren(element('div', { class: 'message is-error', role: 'alert' }, message));
  document.documentElement.dataset.state = 'error';
}

async function openLink(): Promise<void> {
  const { hash } = location;
  document.documentElement.dataset.state = 'busy';
  const sketch = await sketchOrRefusal(hash);
  if (hash !== location.hash) return;
  if (typeof sketch === 'string') return refuse(sketch);
  find<HTMLAnchorElement>(root, '[data-open-playground]').href = address('/playground/', pageLanguage()) + hash;
  if (workbench) workbench.load(sketch);
  else workbench = new Workbench(root, sketch);
}

root.dataset.layout = new URLSearchParams(location.search).get('controls') === '0' ? 'picture' : 'embed';
addEventListener('hashchange', openLink);
void openLink();
