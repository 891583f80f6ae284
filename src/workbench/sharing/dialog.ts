import closeIcon from 'lucide-static/icons/x.svg?raw';
import { element, iconButton } from '../dom';
import './dialog.css';
import { words } from './words';

/** A modal dialog, removed from the page when it closes. */
export function openDialog(title: string, ...content: (Node | false | undefined)[]): HTMLDialogElement {
  const close = iconButton(closeIcon, words.close, () => dialog.close());
  const dialog: HTMLDialogElement = element(
    'dialog',
    { class: 'sheet', 'aria-label': title, closedby: 'any' },
    element('div', { class: 'sheet-title' }, element('h2', {}, title), close),
    ...content,
  );
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Gives the dialog that was open, if any. */
export function closeDialog(): HTMLDialogElement | null {
  const dialog = document.querySelector<HTMLDialogElement>('dialog[open]');
  dialog?.close();
  return dialog;
}

export function section(title: string, ...content: (Node | false | undefined)[]): HTMLElement {
  return element('section', {}, element('h3', {}, title), ...content);
}

export const note = (text: string): HTMLElement => element('p', { class: 'sheet-note' }, text);
