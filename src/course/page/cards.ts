import { pageLanguage } from '../../i18n/language';
import { all, find, setPressed } from '../../workbench/dom';
import type { Walk } from '../walk';
import { words } from '../words';
import { onPress, showAround } from './events';

const text = words[pageLanguage()];

function connectExperiment(walk: Walk, card: HTMLElement): void {
  const choices = all('[data-choice]', card);
  const verdict = find(card, '.verdict');
  const chosen = () => choices.find((choice) => choice.ariaPressed === 'true');

  for (const choice of choices)
    choice.addEventListener('click', () => {
      void showAround(walk, card);
      if (card.hasAttribute('data-revealed')) return;
      for (const other of choices) setPressed(other, other === choice);
      verdict.textContent = '';
    });

  find(card, '.flip [data-show$="-after"]').addEventListener('click', (event) => {
    const prediction = chosen()?.dataset.choice;
    if (!prediction) {
      event.stopImmediatePropagation();
      verdict.textContent = text.predictFirst;
      return;
    }
    verdict.textContent = prediction === 'right' ? text.predictedRight : text.predictedWrong;
    card.toggleAttribute('data-revealed', true);
    find<HTMLDetailsElement>(card, '.reveal').open = true;
  });
}

/** A card has sides, such as before and after, and keeps the one that the reader last chose. */
export function connectCards(walk: Walk): void {
  for (const card of all('.experiment')) connectExperiment(walk, card);
  onPress('[data-show]', ({ dataset }) => void walk.show(dataset.show ?? walk.key));

  for (const card of all('.task'))
    card.addEventListener('click', ({ target }) => {
      const isOwnControl = target instanceof Element && target.closest('button, a, [role=button], [role=slider]');
      if (!isOwnControl) void showAround(walk, card);
    });

  const buttons = all('[data-show]');
  const stops = all('[data-stop]');
  walk.watch((key) => {
    for (const button of buttons) setPressed(button, button.dataset.show === key);
    for (const stop of stops) {
      const isActive = stop.toggleAttribute('data-active', stop.dataset.stop === walk.setup.anchor);
      if (isActive) stop.dataset.setup = key;
    }
  });
}
