import { all, find } from '../../workbench/dom';
import { openInPlayground, openShare, openUnityExport } from '../../workbench/sharing/actions';
import { connectExercises } from '../exercises/cards';
import type { Walk } from '../walk';
import { connectActions } from './actions';
import { connectCards } from './cards';
import { connectCodeMarks } from './code-marks';
import { onPress, showAround } from './events';
import { connectJumps } from './jumps';
import { connectTerms } from './terms';
import { connectValues } from './value-drags';

async function exportToUnity(walk: Walk, button: HTMLElement): Promise<void> {
  if (!(await showAround(walk, button))) return;
  const { setups } = walk.data;
  // The URP file stands for the finished effect, and for no earlier step.
  const isFinished = walk.stepIndex === 0 || walk.key === 'unity' || walk.key === 'urp-built-in';
  await openUnityExport(walk.store, { urp: isFinished ? setups.urp?.sketch : undefined });
}

function parseWholeFiles(): void {
  for (const unparsed of all('.whole-file noscript')) unparsed.outerHTML = unparsed.textContent;
}

async function showStillsIfBlind({ workbench }: Walk): Promise<void> {
  await workbench.settled();
  // Without WebGL2 the picture gives up its canvas.
  if (workbench.picture.canvas.isConnected) return;
  document.documentElement.toggleAttribute('data-stills', true);
  find(document, '.no-webgl').role = 'alert';
  parseWholeFiles();
  document.querySelector(':target')?.scrollIntoView();
}

/** Wires the prose to the workbench. */
export function connectPage(walk: Walk): void {
  connectCodeMarks(walk);
  connectTerms(walk);
  connectValues(walk);
  connectActions(walk);
  connectCards(walk);
  connectJumps(walk);
  connectExercises(walk);
  onPress('[data-export]', (button) => void exportToUnity(walk, button));
  onPress('[data-open-in-playground]', () => void openInPlayground(walk.store.state.sketch));
  onPress('[data-share]', () => void openShare(walk.store));
  onPress('[data-print]', () => print());
  addEventListener('beforeprint', parseWholeFiles);
  void showStillsIfBlind(walk);
}
