import { all, find } from '../../workbench/dom';
import { hearCommands, type Command } from '../keys';
import { isMove, MOVES, placeOf } from '../lesson';
import { OtherWindow } from '../other-window';
import { connectPlaceControls, readLesson } from '../place-controls';
import { connectTimer } from './timer';

/** The others need the projector's own keyboard, or a press in its window. */
const SENT_ON: Command[] = ['spotlight', 'wipe', 'reset', 'handOver', 'blank', 'theme', 'larger', 'smaller', 'keys'];

/** Keeps the teacher's window on the projector's step, and lets it drive. */
export function startNotes(): void {
  const lesson = readLesson();
  let place = placeOf(lesson, location.hash.slice(1));
  const projector = new OtherWindow(lesson, { key: () => place.key, go: show });
  const showControls = connectPlaceControls(lesson, go);

  function show(key: string): void {
    place = placeOf(lesson, key);
    const { step, card } = place;
    for (const part of all('[data-for]'))
      part.toggleAttribute('data-away', part.dataset.for !== (card?.key ?? step.id));
    for (const part of all('[data-after]')) part.hidden = part.dataset.after !== step.id;
    for (const part of all('[data-steps]')) part.ariaCurrent = String(part.dataset.steps?.split(' ').includes(step.id));
    find<HTMLAnchorElement>(document, '[data-projector]').hash = place.key;
    history.replaceState(history.state, '', `#${place.key}`);
    showControls(place);
  }

  function go(key: string): void {
    show(key);
    projector.send({ kind: 'place', key: place.key });
  }

  hearCommands((command) => {
    const key = isMove(command) && MOVES[command](place, lesson);
    if (key) go(key);
    else if (SENT_ON.includes(command)) projector.send({ kind: 'command', command });
  });
  addEventListener('hashchange', () => {
    const key = location.hash.slice(1);
    // The link that skips to the content names no place, and must not start the lesson again.
    go(placeOf(lesson, key).key === key ? key : place.key);
  });
  show(place.key);
  projector.send({ kind: 'where' });
  connectTimer();
}
