import { compile } from '../../../src/compiler/compile';

const environment = { colorSpace: 'gamma', shadows: false, lights: [] };
let edits = 0;
const declaration = () => `\nfloat unused${++edits};\n`;
const edited = {
  start: (text) => text.replaceAll(/(CG|HLSL)(INCLUDE|PROGRAM)/g, (keyword) => keyword + declaration()),
  end: (text) => text.replaceAll(/END(CG|HLSL)/g, (keyword) => declaration() + keyword),
};

/** The mean time of some compiles. Every program in the text changes each time, so that none comes from the cache. */
window.timeCompiler = async (text, place, count) => {
  const start = performance.now();
  for (let k = 0; k < count; k++) {
    const files = { 'A.shader': edited[place](text) };
    window.compiled = await compile({ main: 'A.shader', files, environment });
  }
  if (window.compiled.passes.length === 0) throw new Error(JSON.stringify(window.compiled.diagnostics));
  return { time: (performance.now() - start) / count };
};
