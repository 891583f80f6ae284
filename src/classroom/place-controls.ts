import { all, find } from '../workbench/dom';
import { MOVES, nextCard, type Lesson, type Place } from './lesson';
import { pageWords } from './words';

export const readLesson = (): Lesson => JSON.parse(find(document, '#lesson').textContent);

/** Wires `PlaceControls.astro`. Gives the function that brings it up to date. */
export function connectPlaceControls(lesson: Lesson, go: (key: string) => void): (place: Place) => void {
  const words = pageWords();
  const picker = find<HTMLSelectElement>(document, '[data-picker]');
  const [question, answer] = [find(document, '[data-command=question]'), find(document, '[data-command=answer]')];
  picker.addEventListener('change', () => {
    go(picker.value);
    if (!picker.matches(':focus-visible')) picker.blur();
  });

  return (place) => {
    picker.value = place.card?.key ?? place.key;
    find(document, '[data-count]').textContent = `${place.index + 1} / ${lesson.steps.length}`;
    for (const move of ['previous', 'next'] as const)
      for (const button of all(`[data-command=${move}]`)) button.ariaDisabled = String(!MOVES[move](place, lesson));
    const coming = nextCard(place);
    question.hidden = place.step.cards.length === 0;
    find(question, 'span').textContent = coming ? words.cards[coming.kind] : words.backToStep;
    answer.hidden = !place.card;
    find(answer, 'span').textContent = place.isAnswered ? words.hideAnswer : words.showAnswer;
  };
}
