// One effect for three contenders: Shaderwalk, bare WebGL and glslEditor. The lines that are edited are alike in all.
import { linkTo, settled, sketchOf } from '../support/sketches';
import { canvasOf, chapterShader, editorOf, selectCode } from '../workbench/support';
import { timedPage } from './stopwatch';

/** This many more functions make the glow ten times as long. */
export const TEN_TIMES = 77;
export const SIZES = [
  ['the glow', 0],
  ['ten times the glow', TEN_TIMES],
];

export const FIRST_TERM = 'shade += 0.0;';
const EDITED = `float shade = 0.3;\n${FIRST_TERM} // note\n`;

/** Valid as HLSL and as GLSL. */
const stir = (k) => `float stir${k}(float x)
{
    float a = sin(x * ${k + 1}.5 + 0.25) * cos(x - ${k}.125);
    float b = max(a, x * x) - min(abs(a), 0.75) * step(0.5, x);
    if (b > a + x) b = b * a - x / (abs(a) + 1.5);
    return clamp(a * b + x, -1.0, 1.0);
}\n`;

function padding(count) {
  const numbers = Array.from({ length: count }, (_, k) => k);
  return {
    functions: numbers.map(stir).join(''),
    calls: numbers.map((k) => `shade += 0.0001 * stir${k}(rim);\n`).join(''),
  };
}

export function glowShader(extraFunctions = 0) {
  const { functions, calls } = padding(extraFunctions);
  const result = 'return lerp(_Color, _GlowColor, rim)';
  return chapterShader('glow/Glow.shader')
    .replace('ENDCG', `${functions}ENDCG`)
    .replace(result, `${EDITED}${calls}${result} * shade`);
}

export const sizeOf = (page) => canvasOf(page).evaluate(({ width, height }) => `?width=${width}&height=${height}`);

export async function openOurs(browser, source, scene = { mesh: 'sphere' }) {
  const page = await timedPage(browser);
  await page.goto(`/playground/${linkTo(sketchOf(source, scene))}`);
  await settled(page);
  await editorOf(page).waitFor();
  return { page, select: (text) => selectCode(page, text) };
}

export async function openFloor(browser, address, extraFunctions = 0) {
  const { functions, calls } = padding(extraFunctions);
  const page = await timedPage(browser);
  await page.goto(address);
  const box = page.locator('textarea');
  // Typed in, it would be compiled once for each line.
  await box.evaluate(
    (area, value) => Object.assign(area, { value }).dispatchEvent(new Event('input')),
    `${functions}void main() {\nfloat rim = 1.0 - clamp(facing(), 0.0, 1.0);\n${EDITED}${calls}colour = mix(body, glow, rim) * shade; }`,
  );
  await box.focus();
  const select = (text) =>
    box.evaluate(
      (area, text) => area.setSelectionRange(area.value.indexOf(text), area.value.indexOf(text) + text.length),
      text,
    );
  return { page, select };
}

/** It draws only a quad, so the two spheres are worked out for each pixel. */
export async function openPeer(browser, address, extraFunctions = 0) {
  const { functions, calls } = padding(extraFunctions);
  const page = await timedPage(browser);
  await page.goto(address);
  const source = `precision highp float;\nuniform vec2 u_resolution;\n${functions}void main() {
float r = length(gl_FragCoord.xy * 2.0 - u_resolution) / u_resolution.y;
vec4 glow = vec4(1.0, 0.42, 0.12, 1.0);
gl_FragColor = vec4(glow.rgb * pow(sqrt(max(0.0, 1.0 - r * r / 0.92)), 3.0), 1.0);
if (r > 0.47) return;
float rim = 1.0 - sqrt(1.0 - r * r / 0.2209);
${EDITED}${calls}gl_FragColor = vec4(mix(vec3(1.0, 0.97, 0.86), glow.rgb, rim) * shade, 1.0);\n}`;
  await page.evaluate((frag) => window.openPeer(frag), source);
  const select = (text) =>
    page.evaluate((text) => {
      const { editor } = window.peer;
      const start = editor.getValue().indexOf(text);
      editor.focus();
      editor.setSelection(editor.posFromIndex(start), editor.posFromIndex(start + text.length));
    }, text);
  return { page, select };
}

/** Another term in every round, so that no program is ever seen twice. */
export function termFor(round) {
  const names = ['sin', 'cos', 'abs', 'atan'];
  const nested = [...round.toString(4).padStart(5, '0')].reduce((inner, digit) => `${names[digit]}(${inner})`, 'rim');
  return `shade += 0.1 + 0.01 * ${nested};`;
}
