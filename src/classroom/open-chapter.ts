import { followReading } from '../course/page/reading';
import { startWalk } from '../course/page/start';
import { find } from '../workbench/dom';
import { receiveChanges, setChangesAside } from './hand-over/arrival';

/** Starts a chapter's page: for a reader, or with `?present` for a projector. */
export async function openChapter(): Promise<void> {
  const isPresenting = new URLSearchParams(location.search).has('present');
  if (isPresenting) {
    document.documentElement.toggleAttribute('data-present', true);
    find(document, '[data-workbench]').dataset.layout = 'projector';
  }
  setChangesAside();
  const walk = await startWalk();
  receiveChanges(walk);
  if (isPresenting) return void import('./projector/present').then(({ present }) => present(walk));

  followReading(walk);
  const link = find<HTMLAnchorElement>(document, '[data-present-link]');
  walk.watch((key) => (link.hash = key));
}
