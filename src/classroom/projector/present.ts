import { keyInHash, type Walk } from '../../course/walk';
import { address } from '../../i18n/address';
import { pageLanguage } from '../../i18n/language';
import { find } from '../../workbench/dom';
import { closeDialog } from '../../workbench/sharing/dialog';
import { toast } from '../../workbench/toast';
import { hearCommands, type Command } from '../keys';
import { isMove, MOVES, placeOf, type Move } from '../lesson';
import { OtherWindow } from '../other-window';
import { connectPlaceControls, readLesson } from '../place-controls';
import { pageWords } from '../words';
import { CodePane } from './code-pane';
import { showKeyList } from './key-list';
import { connectSlide } from './slide';
import { Wipe } from './wipe';

const TYPE_SCALE = { least: 0.7, most: 1.5, step: 0.1 };

const root = document.documentElement;

function scaleType(steps: number): void {
  const { least, most, step } = TYPE_SCALE;
  const scale = Number(root.style.getPropertyValue('--type-scale') || 1) + steps * step;
  root.style.setProperty('--type-scale', Math.min(most, Math.max(least, scale)).toFixed(1));
}

function openTeacherWindow({ data, key }: Walk): void {
  const page = `${address(`/chapters/${data.slug}/teacher/`, pageLanguage())}#${key}`;
  if (!open(page, 'shaderwalk-teacher', 'popup,width=1100,height=760')) toast(pageWords().popUpBlocked);
}

function toggleFullScreen(): void {
  // A page in a frame may be refused.
  (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen()).catch(() => undefined);
}

/** Turns a chapter's page into slides for a projector. */
export function present(walk: Walk): void {
  const lesson = readLesson();
  const place = () => placeOf(lesson, walk.key);
  const show = (key: string) => void walk.show(placeOf(lesson, key).key);
  const otherWindow = new OtherWindow(lesson, { key: () => walk.key, go: show, run });
  const code = new CodePane(walk, lesson);
  const wipe = new Wipe(walk, lesson);

  const actions: Record<Exclude<Command, Move>, () => void> = {
    edit: () => code.toggleEditor(),
    spotlight: () => code.spotlight.advance(),
    wipe: () => wipe.toggle(),
    paint: () => find(document, '[data-tool=paint]').click(),
    inspect: () => find(document, '[data-tool=inspect]').click(),
    reset: () => walk.workbench.reset(),
    handOver: () => void import('../hand-over/dialog').then(({ showHandOver }) => showHandOver(walk, place())),
    teacher: () => openTeacherWindow(walk),
    fullScreen: toggleFullScreen,
    blank: () => root.toggleAttribute('data-blank'),
    theme: () => find(document, '[data-theme-switch]').click(),
    larger: () => scaleType(1),
    smaller: () => scaleType(-1),
    keys: showKeyList,
  };

  function go(key: string): void {
    show(key);
    otherWindow.send({ kind: 'place', key: walk.key });
  }

  function run(command: Command): void {
    if (closeDialog()?.dataset.openedBy === command) return;
    if (!isMove(command)) return actions[command]();
    const key = MOVES[command](place(), lesson);
    if (key) go(key);
  }

  const showSlide = connectSlide();
  const showControls = connectPlaceControls(lesson, go);
  const leave = find<HTMLAnchorElement>(document, '[data-leave]');
  go(walk.key);
  walk.watch((key) => {
    const now = place();
    showSlide(now);
    showControls(now);
    history.replaceState(history.state, '', `#${key}`);
    leave.hash = key;
    root.removeAttribute('data-blank');
    closeDialog();
    void walk.warm(now.step.cards.slice(0, 1).map((card) => card.key));
  });
  addEventListener('hashchange', () => go(keyInHash(walk.data, location.hash) ?? walk.key));
  addEventListener('click', ({ target }) => target === root && root.removeAttribute('data-blank'));
  hearCommands(run);
}
