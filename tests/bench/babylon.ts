import { TARGET_FORMAT } from '#shared/engine/gpu/blending';
import { Player } from '#shared/engine/player';
import { DEFAULT_VIEW } from '#shared/runtime/instance';
import { effectOf, force, once, programOf, spray, system } from '../support/effects';
import { DT } from './fountain';
import { demand, interleave, withoutSpinning } from './measure';
import { COLOR, HEIGHT, scattered, SIDE_PX, smallDot, SPRITES, WIDTH } from './sprite-scene';

const [WARMING_FRAMES, SAMPLES] = [2, 5];
const SPEED = 100;
/** Strong, so that a frame too few shows in the picture. */
const GRAVITY = 3600;
/** All sprites stay in the picture. */
const AREA = [WIDTH - 200, HEIGHT - 200];
/** Its newborn wait a step, it moves before it accelerates, and it draws the step before. */
const BABYLON_LAG_STEPS = 3;

const fallPx = (steps) => (GRAVITY * DT ** 2 * steps * (steps + 1)) / 2;

/** What Babylon asks of a browser: `navigator.gpu`, which gives our device, and a canvas, which is `target`. */
function standInForPage(device, target) {
  // Dawn's sets of features have no `forEach`.
  Object.defineProperty(device, 'features', { value: new Set(device.features), configurable: true });
  const { features, limits, adapterInfo: info } = device;
  const adapter = { features, limits, info, requestDevice: async () => device };
  const gpu = { requestAdapter: async () => adapter };
  Object.defineProperty(globalThis, 'navigator', { value: { gpu }, configurable: true });
  const context = { configure() {}, getCurrentTexture: () => target.texture };
  return Object.assign(new EventTarget(), { width: WIDTH, height: HEIGHT, getContext: () => context });
}

/** Multisampling, the stencil and the depth test are off, since our frame has none of them. */
async function playInBabylon(device, target) {
  // Imported late: it is thousands of modules, which no other row should wait for.
  const babylon = await import('@babylonjs/core');
  const { Color4, Vector3 } = babylon;
  babylon.Logger.LogLevels = babylon.Logger.WarningLogLevel | babylon.Logger.ErrorLogLevel;
  const engine = new babylon.WebGPUEngine(standInForPage(device, target), {
    antialias: false,
    stencil: false,
    doNotHandleContextLost: true,
    swapChainFormat: TARGET_FORMAT,
  });
  await engine.initAsync();
  const scene = Object.assign(new babylon.Scene(engine), {
    clearColor: new Color4(0, 0, 0, 0),
    useConstantAnimationDeltaTime: true,
    getAnimationRatio: () => 1,
  });
  const camera = new babylon.TargetCamera('camera', new Vector3(0, 0, -10), scene);
  camera.mode = babylon.Camera.ORTHOGRAPHIC_CAMERA;

  const color = new Color4(...COLOR);
  const particles = Object.assign(new babylon.GPUParticleSystem('main', { capacity: SPRITES }, scene), {
    particleTexture: babylon.RawTexture.CreateRGBATexture(
      smallDot().data,
      SIDE_PX,
      SIDE_PX,
      scene,
      false,
      false,
      babylon.Texture.BILINEAR_SAMPLINGMODE,
    ),
    blendMode: babylon.ParticleSystem.BLENDMODE_ADD,
    emitter: Vector3.Zero(),
    manualEmitCount: SPRITES,
    updateSpeed: DT,
    gravity: new Vector3(0, -GRAVITY, 0),
    ...{ minLifeTime: 100, maxLifeTime: 100, minSize: SIDE_PX, maxSize: SIDE_PX },
    ...{ color1: color, color2: color, colorDead: color },
  });
  const [fastest, corner] = [new Vector3(SPEED, SPEED, 0), new Vector3(...AREA, 0).scale(0.5)];
  particles.createBoxEmitter(fastest.negate(), fastest, corner.negate(), corner);
  particles.onBeforeDrawParticlesObservable.add(() => engine.setDepthBuffer(false));
  particles.start();
  await scene.whenReadyAsync();
  return {
    async frame() {
      engine.beginFrame();
      scene.render();
      engine.endFrame();
      await device.queue.onSubmittedWorkDone();
    },
    // The engine is kept, because disposing of it would destroy the device.
    destroy: () => scene.dispose(),
  };
}

/** The red light in a picture, and the row at its centre. */
async function lightIn(target) {
  const pixels = await target.read();
  let [total, moment] = [0, 0];
  for (let at = 0; at < pixels.length; at += 4) {
    total += pixels[at];
    moment += pixels[at] * Math.floor(at / 4 / WIDTH);
  }
  return { total, row: moment / total };
}

/** The sprites add up, so a picture's light counts them. There is no drag, since Babylon's is another law. */
export async function measureBabylon({ gpu }) {
  const nodes = { ...spray(SPEED), ...force('g', 'field.gravity', { g: [0, GRAVITY] }), ...scattered(AREA) };
  const look = { sprite: { size: SIDE_PX }, blend: 'add' };
  const effect = effectOf(system(nodes, { capacity: SPRITES, emitter: once(SPRITES), ...look }));
  const player = await Player.create(gpu, programOf(effect), new Map());
  const targets = [gpu.createTarget(WIDTH, HEIGHT), gpu.createTarget(WIDTH, HEIGHT)];
  const peer = await playInBabylon(gpu.device, targets[1]);
  const ours = async () => {
    player.record(1);
    player.draw(targets[0], DEFAULT_VIEW);
    await gpu.finished();
  };
  const sides = { ours, baseline: peer.frame };
  await withoutSpinning(gpu, () => interleave(sides, WARMING_FRAMES));
  const before = await Promise.all(targets.map(lightIn));
  const times = await withoutSpinning(gpu, () => interleave(sides, SAMPLES));
  const after = await Promise.all(targets.map(lightIn));

  const dotLight = smallDot().data.reduce((sum, byte, at) => sum + (at % 4 === 3 ? byte / 255 : 0), 0);
  [0, BABYLON_LAG_STEPS].forEach((lag, side) => {
    const drawn = after[side].total / (dotLight * COLOR[3]);
    const fellPx = after[side].row - before[side].row;
    const expectedPx = fallPx(WARMING_FRAMES + SAMPLES - lag) - fallPx(WARMING_FRAMES - lag);
    demand(Math.abs(drawn / SPRITES - 1) < 0.02, `a picture has the light of ${drawn} sprites`);
    demand(Math.abs(fellPx - expectedPx) < 1, `sprites fell ${fellPx} px, not ${expectedPx}`);
  });
  for (const owned of [player, peer, ...targets]) owned.destroy();
  return { oursMs: times.ours, baselineMs: times.baseline };
}
