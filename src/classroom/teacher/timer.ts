import { all, find } from '../../workbench/dom';
import { pageWords } from '../words';

interface Reading {
  /** Milliseconds counted before `since`. */
  counted: number;
  /** Unset while it is paused. */
  since?: number;
}

const TICK_MILLISECONDS = 500;

/** Runs the lesson's clock, and marks the part of the plan that is due. The history entry keeps it over a reload. */
export function connectTimer(): void {
  const words = pageWords();
  const toggle = find(document, '[data-timer-toggle]');
  let reading: Reading = history.state?.timer ?? { counted: 0, since: Date.now() };
  const elapsed = () => reading.counted + (reading.since === undefined ? 0 : Date.now() - reading.since);

  function show(): void {
    const seconds = Math.floor(elapsed() / 1000);
    const minutes = Math.floor(seconds / 60);
    find(document, '[role=timer]').textContent = `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
    for (const part of all('[data-from]'))
      part.toggleAttribute('data-due', minutes >= Number(part.dataset.from) && minutes < Number(part.dataset.to));
  }

  function set(next: Reading): void {
    reading = next;
    history.replaceState({ timer: reading }, '');
    const isRunning = toggle.toggleAttribute('data-running', reading.since !== undefined);
    toggle.title = toggle.ariaLabel = isRunning ? words.pauseTimer : words.startTimer;
    show();
  }

  toggle.addEventListener('click', () =>
    set({ counted: elapsed(), since: reading.since === undefined ? Date.now() : undefined }),
  );
  find(document, '[data-timer-reset]').addEventListener('click', () =>
    set({ counted: 0, since: reading.since && Date.now() }),
  );
  // A link in the plan makes a new history entry, which starts empty.
  addEventListener('hashchange', () => set(reading));
  set(reading);
  setInterval(show, TICK_MILLISECONDS);
}
