import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Sources } from './sources';

/** The names of the files that are gathered for the first of those checked. */
function gathered(files, checked) {
  const root = mkdtempSync(join(tmpdir(), 'shaderwalk-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const paths = checked.map((path) => join(root, path));
  return Object.keys(new Sources(paths).of(paths[0]).files).map((path) => basename(path));
}

test('the shaders that UsePass and Fallback name are found under Assets', () => {
  const files = {
    'Assets/Water/Main.shader': 'Shader "Main" { SubShader { UsePass "Mine/Toon/OUTLINE" } FallBack "Mine/Plain" }',
    'Assets/Toon.shader': 'Shader "Mine/Toon" {}',
    'Assets/Plain.shader': 'Shader "Mine/Plain" {}',
    'Assets/Other.shader': 'Shader "Mine/Other" {}',
  };
  expect(gathered(files, ['Assets/Water/Main.shader'])).toEqual(['Main.shader', 'Toon.shader', 'Plain.shader']);
});

test('a missing file in the same run is no fault of a shader that borrows a pass', () => {
  const files = { 'Main.shader': 'Shader "Main" { SubShader { UsePass "Standard/FORWARD" } }' };
  expect(gathered(files, ['Main.shader', 'Missing.shader'])).toEqual(['Main.shader']);
});
