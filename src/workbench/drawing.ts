// All that a live picture needs of three.js, as one download that runs alongside the first compile.
export { loadMesh } from '../render/meshes/load';
export { Picture } from '../render/picture';
export { attachInput } from './input/input';
