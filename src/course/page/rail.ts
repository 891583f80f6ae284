import { all, find } from '../../workbench/dom';
import type { Walk } from '../walk';

async function markEdited(walk: Walk, links: HTMLAnchorElement[]): Promise<void> {
  const { listDrafts } = await import('../../sketch/drafts/store');
  const edited = new Set((await listDrafts(walk.draftKey(''))).map(({ key }) => key));
  for (const link of links) find(link, '.edited').hidden = !edited.has(walk.draftKey(link.hash.slice(1)));
}

/** The bar that names the current step, with the contents and the previous and next buttons. */
export function connectRail(walk: Walk): void {
  const rail = find(document, '[data-rail]');
  const contents = find(rail, '[popover]');
  const links = [...contents.querySelectorAll('a')];
  const segments = all('.progress span', rail);
  const moves = [...rail.querySelectorAll<HTMLButtonElement>('[data-move]')];
  let here = 0;
  const linkFor = (move: HTMLElement) => links[here + Number(move.dataset.move)];

  walk.watch(() => {
    const step = document.getElementById(walk.setup.anchor)?.closest<HTMLElement>('.step')?.dataset.stop;
    here = links.findIndex(({ hash }) => hash === `#${step}`);
    for (const [index, link] of links.entries()) {
      link.ariaCurrent = index === here ? 'step' : null;
      segments[index]?.classList.toggle('here', index === here);
      if (index !== here) continue;
      const count = index < walk.data.steps.length ? `${index + 1}/${walk.data.steps.length} · ` : '';
      find(rail, '[data-current]').textContent = count + find(link, '[data-title]').textContent;
    }
    for (const move of moves) move.disabled = !linkFor(move);
  });

  for (const move of moves)
    move.addEventListener('click', () => {
      linkFor(move)?.click();
      // Following a link takes the focus, and the reader may want to press this again.
      move.focus({ preventScroll: true });
    });

  for (const link of links) {
    link.addEventListener('click', () => contents.hidePopover());
    for (const type of ['pointerenter', 'focus'])
      link.addEventListener(type, () => void walk.warm([link.hash.slice(1)]));
  }
  contents.addEventListener('beforetoggle', () => void markEdited(walk, links));
}
