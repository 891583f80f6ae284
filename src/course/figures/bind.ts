import { materialNumber } from '../../sketch/material-number';
import { pageStore } from '../page-store';
import type { Change, Figure } from './kit/figure';
import { clamp } from './kit/geometry';

/** Shows the workbench's value in the figure from now on. Gives the function that sends the figure's changes back. */
export async function bind(
  { key, property, min, max }: NonNullable<Figure['bound']>,
  show: (change: Change) => void,
): Promise<(change: Change) => void> {
  const store = await pageStore();
  let known: number | undefined;
  const follow = () => {
    const value = materialNumber(property, store.state);
    if (value === known) return;
    known = value;
    if (value !== undefined) show({ [key]: clamp(value, min, max) });
  };
  store.subscribe(follow);
  follow();
  return ({ [key]: value }) => {
    if (value === undefined || known === undefined) return;
    known = value;
    store.setProperty(property, value, 'page');
  };
}
