import { all, find } from '../../workbench/dom';
import { keyInHash, setupIn, type Walk } from '../walk';
import { connectRail } from './rail';

/** How far down the readable part of the window a reader is taken to be looking. */
const READING_DEPTH = 0.3;
/** Steps that only fly past are not loaded. */
const REST_MILLISECONDS = 80;

/** A list of exercises or symptoms has no picture of its own, and opens on its first card. */
const firstCardIn = (stop: Element | null | undefined) => stop?.querySelector<HTMLElement>('.exercise, .symptom');

function readingLine(): number {
  const top = parseFloat(getComputedStyle(find(document, 'article')).scrollMarginTop);
  return top + (innerHeight - top) * READING_DEPTH;
}

/** The last step or card that has reached the reading line. Past an experiment, its step takes over again. */
function stopBeingRead(stops: HTMLElement[]): HTMLElement | undefined {
  const line = readingLine();
  const reached = stops.findLast((stop) => {
    const { top, bottom } = stop.getBoundingClientRect();
    return top <= line && (bottom >= line || !stop.matches('.step:not(.closing) .task'));
  });
  return reached ?? stops[0];
}

/** Keeps the workbench, the address and the scroll position on the same step. */
export function followReading(walk: Walk): void {
  const stops = all('[data-stop]').filter((stop) => !firstCardIn(stop));
  const bench = find(document, '.bench');
  const chapter = find(document, '.chapter');
  const layOut = () => chapter.toggleAttribute('data-laid-out', true);
  // Only a scroll onto another stop changes the workbench, so a choice made by a link or a click stands until then.
  let lastRead = stops[0];
  let resting: number | undefined;
  const settle = () => {
    clearTimeout(resting);
    lastRead = stopBeingRead(stops);
  };

  const measureBench = () => document.documentElement.style.setProperty('--bench-height', `${bench.offsetHeight}px`);
  new ResizeObserver(measureBench).observe(bench);
  measureBench();

  /** Gives its place in the page. */
  function showAddressed(): HTMLElement | null {
    const key = location.hash ? keyInHash(walk.data, location.hash) : walk.data.steps[0]?.id;
    if (!key) return null;
    const place = location.hash ? document.getElementById(setupIn(walk.data, key).anchor) : document.body;
    void walk.show(firstCardIn(place?.closest('[data-stop]'))?.dataset.setup ?? key);
    return place;
  }

  function followAddress(): void {
    const place = showAddressed();
    if (!place) return;
    layOut();
    place.scrollIntoView();
    settle();
  }

  history.scrollRestoration = 'manual';
  // This comes first, so the picture is under way before the browser paints the scroll.
  addEventListener('popstate', showAddressed);
  addEventListener('hashchange', followAddress);
  if (location.hash) followAddress();
  void walk.workbench.settled().then(layOut);

  addEventListener('scroll', () => {
    clearTimeout(resting);
    resting = window.setTimeout(() => {
      const before = lastRead;
      settle();
      // On a phone the code covers the text, and the keyboard may scroll the page behind it.
      const isCovered = bench.offsetWidth === chapter.offsetWidth && walk.workbench.root.dataset.panel === 'code';
      if (lastRead !== before && !isCovered) void walk.show(lastRead?.dataset.setup ?? walk.key);
    }, REST_MILLISECONDS);
  });

  walk.watch((key) => {
    const { anchor } = walk.setup;
    if (location.hash !== `#${key}` && (location.hash || walk.stepIndex !== 0))
      history.replaceState(null, '', `#${key}`);
    const index = stops.findIndex(({ dataset }) => dataset.stop === anchor);
    void walk.warm([1, -1].flatMap((by) => stops[index + by]?.dataset.setup ?? []));
  });

  connectRail(walk);
}
