import type { Plugin } from 'vite';

const source = (...paths: string[]) => `src/(${paths.join('|')})\\.ts$`.replaceAll('/', '[\\\\/]');

/** Each takes in what it imports, unless an earlier one has. */
const GROUPS = {
  basics: new RegExp(`${source('i18n/.*', 'workbench/dom', 'sketch/drafts/local')}|preload-helper`),
  workbench: new RegExp(
    source('workbench/(workbench|drafts/binding|sharing/choose)', 'course/(page-store|progress|values|page/events)'),
  ),
  drawing: new RegExp(source('workbench/drawing')),
};

/** Left alone, the bundler splits what a first frame needs into dozens of small files, and each costs a request. */
export function fewFirstScripts(): Plugin {
  const groups = Object.entries(GROUPS).map(([name, test], index) => ({ name, test, priority: -index }));
  return {
    name: 'few-first-scripts',
    applyToEnvironment: ({ name }) => name === 'client',
    outputOptions: (options) => ({ ...options, codeSplitting: { groups } }),
  };
}
