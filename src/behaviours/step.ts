import type { CompiledShader } from '../compiler/result';
import { materialNumber } from '../sketch/material-number';
import type { Scene, Sketch } from '../sketch/schema';
import { pulseValue } from './pulse';
import { fromEuler, intoObjectAxes } from './rotation';
import { LiquidVolume, type MeshData } from './volume';
import { isSettled, stepWobble, surfaceSlopes, swingReach, swingSpeed } from './wobble';
import type { WobbleSettings, WobbleState } from './wobble';

export interface BehaviourState {
  wobble?: WobbleState;
}

export interface BehaviourInput {
  sketch: Sketch;
  shader: Pick<CompiledShader, 'properties'>;
  /** The same `positions` array must come back for as long as the mesh is the same. */
  mesh?: MeshData;
  time: number;
  /** Seconds since the last step: 0 while the clock is paused. */
  deltaTime: number;
}

export interface BehaviourStep {
  state: BehaviourState;
  /** To lay over the material's own values. */
  properties: Record<string, number>;
  /** Nothing will change until the sketch does. */
  settled: boolean;
}

const volumes = new WeakMap<MeshData['positions'], LiquidVolume>();

/** Does for one frame what the sketch's scripts would do in Unity. */
export function stepBehaviours(before: BehaviourState | undefined, input: BehaviourInput): BehaviourStep {
  const { scene } = input.sketch;
  const step: BehaviourStep = { state: {}, properties: {}, settled: true };
  for (const behaviour of scene.behaviours) {
    if (!behaviour.enabled) continue;
    if (behaviour.kind === 'pulse') {
      if (materialNumber(behaviour.property, input) === undefined) continue;
      step.properties[behaviour.property] = pulseValue(behaviour, input.time);
      step.settled &&= behaviour.speed === 0 || behaviour.from === behaviour.to;
    } else {
      const wobble = (step.state.wobble = stepWobble(before?.wobble, behaviour, scene, input.deltaTime));
      // The pulses that have run so far may have moved the fill.
      const read = (name: string) => step.properties[name] ?? materialNumber(name, input);
      Object.assign(step.properties, liquidProperties(wobble, behaviour, read, input));
      step.settled &&= isSettled(wobble, behaviour);
    }
  }
  return step;
}

function liquidProperties(
  wobble: WobbleState,
  settings: WobbleSettings,
  read: (name: string) => number | undefined,
  { sketch, mesh }: BehaviourInput,
): Record<string, number> {
  const takesLevel = read('_Level') !== undefined;
  if (!takesLevel && read('_Speed') !== undefined && read('_Size') !== undefined) {
    // Such a shader multiplies by a sine of its own, and two sines would beat. At speed 0 that sine is always 0.
    const [_WobbleX, _WobbleZ] = swingReach(wobble, settings);
    return { _WobbleX, _WobbleZ, ...(read('_Speed') === 0 && { _Speed: swingSpeed(settings), _Size: 1 }) };
  }
  const [_WobbleX, _WobbleZ] = surfaceSlopes(wobble, settings);
  const fill = read('_Height');
  if (!takesLevel || fill === undefined || !settings.keepVolume || !mesh) return { _WobbleX, _WobbleZ };
  return { _WobbleX, _WobbleZ, _Level: levelOf(mesh, sketch.scene, _WobbleX, _WobbleZ, fill), _LevelIsSet: 1 };
}

function levelOf(mesh: MeshData, { rotation, scale }: Scene, slopeX: number, slopeZ: number, fill: number): number {
  const volume = volumes.get(mesh.positions) ?? new LiquidVolume(mesh);
  volumes.set(mesh.positions, volume);
  const [x, y, z] = intoObjectAxes(fromEuler(rotation), [slopeX, 1, slopeZ]);
  return volume.level([x * scale[0], y * scale[1], z * scale[2]], fill);
}
