import { expect, test } from 'vitest';
import { TEMPLATE_LABELS } from './labels';
import { template, TEMPLATE_NAMES } from './templates';

test('the Chinese labels are exactly those that the templates use', () => {
  const code = TEMPLATE_NAMES.flatMap((name) => Object.values(template(name).files)).join('');
  const used = [...code.matchAll(/_\w+ \("(.*?)",/g)].map(([, label]) => label);
  expect(new Set(Object.keys(TEMPLATE_LABELS.zh))).toEqual(new Set(used));
});
