import { all } from '../../workbench/dom';
import type { Walk } from '../walk';

/** Words that act stay spans, so that they wrap with their sentence. This gives them a button's keys. */
export function onPress(selector: string, act: (target: HTMLElement) => void): void {
  for (const target of all(selector)) {
    target.addEventListener('click', () => act(target));
    if (target.role !== 'button') continue;
    target.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      act(target);
    });
  }
}

/** The key of the setup that the prose around an element is about. */
export const keyAround = (target: Element): string | undefined =>
  target.closest<HTMLElement>('[data-setup]')?.dataset.setup;

/** Puts that setup on the workbench. Gives false if another overtook it. */
export const showAround = (walk: Walk, target: Element): Promise<boolean> => walk.show(keyAround(target) ?? walk.key);
