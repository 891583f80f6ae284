import { all, find } from '../../workbench/dom';
import type { Walk } from '../walk';
import { onPress, showAround } from './events';

/** Tabbing to the workbench would pass every later step and load it. These buttons go straight there and back. */
export function connectJumps(walk: Walk): void {
  onPress('[data-to-bench]', async (jump) => {
    if (!(await showAround(walk, jump))) return;
    all('button', walk.workbench.root)
      .find((button) => button.offsetParent)
      ?.focus();
  });

  onPress('[data-to-text]', () => find(document, '[data-active] > [data-to-bench]').focus());
}
