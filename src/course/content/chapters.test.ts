import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readChapters } from './chapters';
import { ChapterFolder } from './folder';
import { descendants } from './prose';

const SHADER = `Shader "Test" {
  Properties { _Level ("Level", Range(0, 2)) = 1 }
  SubShader { Pass {
    CGPROGRAM
    #pragma vertex vert
    #pragma fragment frag
    float _Level;
    float4 vert(float4 p : POSITION) : SV_POSITION { return p; }
    float4 frag() : SV_Target {
      float level = _Level;
      return level;
    }
    ENDCG
  } }
}
`;

const OUTLINE = `order: 1
name: Test.shader
base: { scene: { mesh: cube, camera: { fov: 40 } } }
terms: { level: { color: teal, code: [level] } }
steps:
  - { id: finished, shader: a.shader, featured: [_Level] }
  - { id: plain, properties: { _Level: 0.5 }, scene: { camera: { position: [0, 1, -3] } } }
  - { id: half, edit: [{ find: 'return level', replace: 'return level / 2' }] }
`;

const PROSE = `---
title: Test
summary: A test.
plan: [{ minutes: 45, steps: [plain], activity: Read. }]
steps:
  finished: &words { title: T, point: P, say: S, ask: A, mistake: M }
  plain: *words
  half: *words
---
<Step id="finished">See [the end](#half) and <Figure kind="lambert" /></Step>
<Step id="plain"><Value of="_Level" /> <Set to="scene.mesh: quad">flat</Set> <Term id="level" paint="level">it</Term></Step>
<Step id="half"><Code block="float4 frag" /><Formula tex="\\term{level}{x}" /></Step>
`;

const root = mkdtempSync(join(tmpdir(), 'shaderwalk-'));
afterAll(() => rmSync(root, { recursive: true }));

function read(changedFile, find, replace) {
  const folder = join(root, 'test');
  mkdirSync(folder, { recursive: true });
  for (const [file, text] of Object.entries({
    'a.shader': SHADER,
    'chapter.yaml': OUTLINE,
    'en.mdx': PROSE,
    'zh.mdx': PROSE,
  }))
    writeFileSync(join(folder, file), file === changedFile ? text.replaceAll(find, replace) : text);
  return readChapters([new ChapterFolder(folder)]);
}

test('a step inherits the base and the shader before it, and marks what changed', async () => {
  const [{ en }] = await read();
  const { plain, half } = en.data.setups;
  expect(plain.sketch.scene).toMatchObject({ mesh: 'cube', camera: { fov: 40, position: [0, 1, -3] } });
  expect(half.sketch.properties).toEqual({});
  expect(half.sketch.files['Test.shader']).toContain('return level / 2;');
  expect(half.changed).toEqual([10]);
});

test('a setup may name the lines to mark, and the next step does not inherit them', async () => {
  const [{ en }] = await read('chapter.yaml', 'id: plain,', 'id: plain, mark: { from: float4 vert, to: frag },');
  expect(en.data.setups.plain.changed).toEqual([7, 8]);
  expect(en.data.setups.half.changed).toEqual([10]);
});

test("prose takes its code and its values from the step's own setup", async () => {
  const [{ en }] = await read();
  const propsOf = (name) => descendants(en.prose).find(({ part }) => part === name).props;
  expect(propsOf('Value')).toMatchObject({ value: 0.5, min: 0, max: 2, step: 0.01 });
  const { lines } = propsOf('Code');
  expect(lines.map(({ line, change, indent }) => [line, change, indent])).toEqual([
    [8, 'kept', 0],
    [9, 'kept', 2],
    [10, 'added', 2],
    [11, 'kept', 0],
  ]);
  expect(lines[1].html).toContain('<span class="term-teal" data-term="level">level</span>');
  expect(propsOf('Formula').html).toContain('class="term-teal" data-term="level"');
});

test.each(['a.shader', 'chapter.yaml', 'en.mdx'])('%s may have Windows line ends', async (file) => {
  const [{ en }] = await read(file, '\n', '\r\n');
  expect(en.data.setups.half.changed).toEqual([10]);
});

test.each([
  ['a.shader', 'level = _Level', 'level = _Lvl', /a\.shader:10: .*_Lvl/],
  ['chapter.yaml', 'a.shader', 'b.shader', /chapter\.yaml:6: There is no file .*b\.shader/],
  ['chapter.yaml', '[_Level]', '[_Lvl]', 'chapter.yaml:6: The shader has no property _Lvl.'],
  ['chapter.yaml', '_Level: 0.5', '_Lvl: 0.5', 'chapter.yaml:7: The shader has no property _Lvl.'],
  ['chapter.yaml', 'id: plain,', 'id: plain, from: later,', 'chapter.yaml:7: There is no step "later"'],
  ['chapter.yaml', 'id: plain,', 'id: plain, mark: { from: surf },', 'chapter.yaml:7: The code has no "surf".'],
  ['chapter.yaml', 'position:', 'place:', 'chapter.yaml:7: scene.camera.place: A sketch has no such field.'],
  ['chapter.yaml', "'return level'", "'level'", 'chapter.yaml:8: "level" must occur exactly once'],
  ['chapter.yaml', 'teal', 'mauve', 'chapter.yaml:4: terms.level.color'],
  ['en.mdx', 'of="_Level"', 'of="_Lvl"', 'en.mdx:11: The shader has no property _Lvl.'],
  ['en.mdx', 'scene.mesh: quad', 'scene.shape: quad', 'en.mdx:11: A sketch has no scene.shape.'],
  ['en.mdx', 'paint="level"', 'paint="height"', 'en.mdx:11: The shader has no "height" to paint.'],
  ['en.mdx', 'float4 frag', 'half4 frag', 'en.mdx:12: The code has no "half4 frag".'],
  ['en.mdx', '{level}', '{height}', 'en.mdx:12: chapter.yaml has no term "height".'],
  ['en.mdx', '(#half)', '(#whole)', 'en.mdx:10: The link #whole leads nowhere.'],
  ['en.mdx', 'steps: [plain]', 'steps: [plane]', 'en.mdx:4: There is no step "plane".'],
  ['en.mdx', '<Code ', '<Quote ', 'en.mdx:12: There is no component <Quote>.'],
  ['en.mdx', '</Set>', '', /en\.mdx:11: /],
  ['zh.mdx', /<Step id="half">.*/g, '', 'chapter.yaml:8: zh.mdx does not show "half".'],
  [
    'zh.mdx',
    'lambert',
    'queues',
    'zh.mdx:10: The languages differ: en.mdx:10 has <Figure lambert>, but here is <Figure queues>.',
  ],
])('%s with %s as %s fails with its file and line', async (file, find, replace, message) => {
  await expect(read(file, find, replace)).rejects.toThrow(message);
});
