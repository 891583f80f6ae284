// The glow in bare WebGL2. Typing in the box compiles and links the body's program, and draws both passes.
import { Matrix3, Matrix4, PerspectiveCamera } from 'three';
import { builtInMesh } from '../../../src/render/meshes/built-in';
import { canvas, size } from './canvas';

/** With `?fixed` the object cannot move, turn or scale, which leaves the driver less to compile. */
const PLACE = new URLSearchParams(location.search).has('fixed')
  ? 'n = normal; world = position;'
  : 'n = normalize(normalToWorld * normal); world = (toWorld * vec4(position, 1.0)).xyz;';
const VERTEX = `#version 300 es
layout(location = 0) in vec3 position; layout(location = 1) in vec3 normal;
uniform mat4 toWorld, toClip; uniform mat3 normalToWorld; uniform float push; out vec3 world, n;
void main() { ${PLACE} world += n * push; gl_Position = toClip * vec4(world, 1.0); }`;
const HEAD = `#version 300 es
precision highp float; in vec3 world, n; out vec4 colour; uniform vec4 body, glow; uniform vec3 eye; uniform float strength;
float facing() { return dot(normalize(n), normalize(eye - world)); }\n`;
const SHELL = 'void main() { colour = vec4(glow.rgb, pow(abs(facing()), strength)); }';

const gl = canvas.getContext('webgl2', { alpha: false, stencil: true });
const [box, slider] = ['textarea', 'input'].map((tag) => document.querySelector(tag));
const camera = new PerspectiveCamera(30, size.width / size.height, 0.3, 1000);
const toClip = camera.projectionMatrix.multiply(new Matrix4().makeTranslation(0, 0, -4)).elements;
const { positions, normals, indices } = builtInMesh('sphere');
[positions, normals, indices].forEach((data, slot) => {
  const target = data === indices ? gl.ELEMENT_ARRAY_BUFFER : gl.ARRAY_BUFFER;
  gl.bindBuffer(target, gl.createBuffer());
  gl.bufferData(target, data, gl.STATIC_DRAW);
  if (data === indices) return;
  gl.enableVertexAttribArray(slot);
  gl.vertexAttribPointer(slot, 3, gl.FLOAT, false, 0, 0);
});

function link(fragment) {
  const program = gl.createProgram();
  for (const [type, source] of [
    [gl.VERTEX_SHADER, VERTEX],
    [gl.FRAGMENT_SHADER, HEAD + fragment],
  ]) {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  const names = ['toWorld', 'normalToWorld', 'toClip', 'push', 'body', 'glow', 'eye', 'strength'];
  return { program, at: Object.fromEntries(names.map((name) => [name, gl.getUniformLocation(program, name)])) };
}

const shell = link(SHELL);
let body = shell;

function draw() {
  gl.depthMask(true);
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
  gl.enable(gl.DEPTH_TEST);
  gl.enable(gl.CULL_FACE);
  gl.blendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA);
  [body, shell].forEach(({ program, at }, isShell) => {
    gl.useProgram(program);
    gl.uniformMatrix4fv(at.toWorld, false, new Matrix4().elements);
    gl.uniformMatrix3fv(at.normalToWorld, false, new Matrix3().elements);
    gl.uniformMatrix4fv(at.toClip, false, toClip);
    gl.uniform1f(at.push, isShell * 0.5);
    gl.uniform4f(at.body, Number(slider.value), 0.97, 0.86, 1);
    gl.uniform4f(at.glow, 1, 0.42, 0.12, 1);
    gl.uniform3f(at.eye, 0, 0, 4);
    gl.uniform1f(at.strength, 3);
    gl.cullFace(isShell ? gl.FRONT : gl.BACK);
    gl[isShell ? 'enable' : 'disable'](gl.BLEND);
    gl.depthMask(!isShell);
    gl.drawElements(gl.TRIANGLES, indices.length, gl.UNSIGNED_INT, 0);
  });
}

box.addEventListener('input', () => ((body = link(box.value)), draw()));
slider.addEventListener('input', draw);
