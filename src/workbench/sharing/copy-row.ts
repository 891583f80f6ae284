import copyIcon from 'lucide-static/icons/copy.svg?raw';
import { button, element } from '../dom';
import { toast } from '../toast';
import { words } from './words';

async function copy(field: HTMLInputElement): Promise<void> {
  field.select();
  // Plain HTTP has no clipboard object, but the older command works there.
  const copied = await Promise.resolve()
    .then(() => navigator.clipboard.writeText(field.value))
    .then(
      () => true,
      () => document.execCommand('copy'),
    );
  toast(copied ? words.copied : words.copyByHand);
}

/** A read-only field, and the button that copies it. */
export function copyRow(label: string, action: string, value: string): HTMLElement {
  const field = element('input', { class: 'field', readonly: true, 'aria-label': label, value });
  field.addEventListener('focus', () => field.select());
  return element(
    'div',
    { class: 'copy-row' },
    field,
    button(action, () => void copy(field), copyIcon),
  );
}
