import { all, find } from '../../workbench/dom';
import { recall, remember } from '../progress';
import type { Walk } from '../walk';
import type { ExercisePanel } from './panel';

function connectHints(card: HTMLElement, slug: string, id: string): void {
  const hints = [...card.querySelectorAll<HTMLDetailsElement>('.hint')];
  for (const [index, hint] of hints.entries()) {
    hint.open = index < recall(slug, id, 'hints');
    hint.addEventListener('toggle', () =>
      remember(slug, id, 'hints', hint.open ? Math.max(index + 1, recall(slug, id, 'hints')) : index),
    );
  }
}

/** Restores the reader's progress. Grading loads when an exercise is first shown. */
export function connectExercises(walk: Walk): void {
  const { slug, exercises } = walk.data;
  for (const card of all('[data-exercise]')) {
    const id = card.dataset.exercise ?? '';
    const exercise = exercises[id];
    if (!exercise) continue;
    card.toggleAttribute('data-solved', recall(slug, id, 'solved') > 0);
    connectHints(card, slug, id);

    let panel: Promise<ExercisePanel> | undefined;
    const openPanel = () =>
      (panel ??= import('./panel').then(({ ExercisePanel }) => new ExercisePanel(walk, card, id, exercise)));
    walk.watch((key) => key === exercise.starter && void walk.workbench.settled().then(openPanel));
    find(card, '[data-check]').addEventListener('click', async () => (await openPanel()).check());
  }
}
