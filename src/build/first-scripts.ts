import type { Plugin } from 'vite';

/** Each takes in what it imports, unless an earlier one has. */
const GROUPS = {
  basics: /src[\\/](i18n[\\/]|workbench[\\/]dom\.ts|sketch[\\/]drafts[\\/]local\.ts)|preload-helper|rolldown.runtime/,
  workbench:
    /src[\\/](workbench[\\/](workbench|drafts[\\/]binding|sharing[\\/]choose)|course[\\/](page-store|progress|values|page[\\/]events))\.ts$/,
  drawing: /src[\\/]workbench[\\/]drawing\.ts$/,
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
