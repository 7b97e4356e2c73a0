// Bundled beside the example game, against the installed package. The spec calls what it puts on `probe`.
/* global document, IntersectionObserver, OffscreenCanvas, requestAnimationFrame, resources */
import 'pixi.js/unsafe-eval';
import {
  Application,
  ColorMatrixFilter,
  Container,
  Graphics,
  Rectangle,
  RenderLayer,
  Sprite,
  Texture,
} from 'pixi.js';
import { createCanvasPlayer } from 'sparkloom/canvas';
import { morph } from 'sparkloom/morph';
import { createPixiRuntime, EffectView } from 'sparkloom/pixi';
import { effects as game } from './fx/runtime/crosswind.js';
import { effects as probes } from './probes/runtime/probes.js';

const SIDE = 96;
const RESOLUTION = 2;
const compiled = { ...game, ...probes };
const loaded = {};
let app, runtime;

function pixelsOf(canvas) {
  const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
  context.drawImage(canvas, 0, 0);
  return new Uint8Array(context.getImageData(0, 0, canvas.width, canvas.height).data.buffer).toBase64();
}

function played(effect, steps, options) {
  const instance = effect.play({ seed: 7, ...options });
  for (let step = 0; step < steps; step++) instance.update(1 / 60);
  return instance;
}

/** Takes a block half way to a light, and then back to itself by way of a rebirth. */
function morphing(block, light, shot) {
  const instance = played(block, 1);
  const after = (steps) => {
    for (let step = 0; step < steps; step++) instance.update(1 / 60);
    return shot(instance);
  };
  morph(instance, light, { seconds: 0.2 });
  const shots = [after(0), after(6)];
  morph(instance, block, { seconds: 0.1 });
  morph(instance, block, { seconds: 0.1, knobs: { life: 2000 } });
  shots.push(after(0), after(8));
  instance.destroy();
  return shots;
}

const viewOf = (name, steps, options) => new EffectView(played(loaded[name], steps), options);
const box = (tint, x, y, width, height) => new Sprite({ texture: Texture.WHITE, tint, x, y, width, height });
const group = (options, ...children) => new Container({ ...options, children });
const clear = () => app.stage.removeChildren().forEach((child) => child.destroy({ children: true }));

/** A view off the screen, so that the next finds the float textures in use. */
const crowd = () => [viewOf('blends', 0, { x: -999 }), box(0, -99, 0, 1, 1)];

function shoot(children) {
  for (const child of children) app.stage.addChild(child);
  app.render();
  const pixels = pixelsOf(app.canvas);
  clear();
  return pixels;
}

function masked(subject, mask, inverse = false) {
  const parent = group({}, subject, box('lime', 40, 20, 6, 60));
  parent.setMask({ mask, inverse });
  return [mask, parent];
}

/** Each shows a 40 × 20 block, which `make` gives either as an effect or as Pixi's own sprite. */
const SCENES = {
  order: (make) => [
    box('blue', 20, 20, 30, 30),
    make({ x: 48, y: 48 }),
    make({ x: 60, y: 54, tint: 'gray' }),
    box('lime', 55, 30, 10, 50),
  ],
  zIndex: (make) => [group({}, make({ x: 48, y: 48, zIndex: 1 }), box('blue', 20, 20, 30, 30))],
  transform: (make) => [
    group(
      { x: 40, y: 30, rotation: 0.5, scale: { x: 1.5, y: -0.8 } },
      make({ x: 9, y: -8, skew: { x: 0.4, y: 0.1 }, pivot: { x: 5, y: 2 } }),
    ),
  ],
  alpha: (make) => [
    box('blue', 20, 20, 30, 30),
    group({ alpha: 0.8, tint: '#80ffff' }, make({ x: 48, y: 48, alpha: 0.5 })),
  ],
  hidden: (make) => [
    make({ x: 30, y: 20, visible: false }),
    group({ renderable: false }, make({ x: 30, y: 45 })),
    make({ x: 30, y: 70 }),
  ],
  renderGroup: (make) => [
    group({ isRenderGroup: true, x: 60, angle: 90, alpha: 0.6 }, make({ x: 40, y: 10 })),
  ],
  renderLayer(make) {
    const [layer, subject] = [new RenderLayer(), make({ x: 20, y: 40 })];
    layer.attach(subject);
    return [group({ x: 20 }, subject), box('blue', 20, 20, 30, 30), layer];
  },
  stencilMask: (make) => masked(make({ x: 48, y: 48 }), new Graphics().circle(40, 44, 14).fill()),
  inverseMask: (make) => masked(make({ x: 48, y: 48 }), new Graphics().circle(40, 44, 14).fill(), true),
  nestedMasks: (make) =>
    masked(
      group({}, ...masked(make({ x: 48, y: 48 }), new Graphics().circle(40, 44, 14).fill())),
      new Graphics().rect(0, 0, 48, 96).fill(),
    ),
  spriteMask: (make) => masked(make({ x: 48, y: 48 }), box('white', 34, 30, 22, 22)),
  cached(make) {
    const cached = group({ x: 10, boundsArea: new Rectangle(0, 0, 80, 90) }, make({ x: 30, y: 70 }));
    cached.cacheAsTexture({ resolution: RESOLUTION });
    return [cached];
  },
  filter(make) {
    const filter = new ColorMatrixFilter({ resolution: RESOLUTION, antialias: 'on' });
    filter.hue(120);
    return [group({ filters: [filter] }, make({ x: 40, y: 30 })), box('blue', 20, 20, 10, 30)];
  },
};

const nextFrame = () => new Promise(requestAnimationFrame);

/** A player learns that its canvas shows or not in the same task as any other observer, some time after a frame. */
const untilObserved = (canvas) =>
  new Promise((resolve) => new IntersectionObserver((_, self) => resolve(self.disconnect())).observe(canvas));

globalThis.probe = {
  async start(preference, names) {
    app = new Application();
    await app.init({ preference, width: SIDE, height: SIDE, resolution: RESOLUTION, autoStart: false });
    runtime = await createPixiRuntime(app);
    for (const name of names) loaded[name] = await runtime.load(compiled[name]);
    return { renderer: app.renderer.name, kind: runtime.kind };
  },

  /** A pixel of the effect is one of the canvas, as in `sparkloom render`. */
  picture(name, steps, background) {
    app.renderer.background.color = background;
    return shoot([viewOf(name, steps, { x: SIDE / 2, y: SIDE / 2, scale: 1 / RESOLUTION })]);
  },

  scenes() {
    const asEffect = (options) => viewOf('block', 1, options);
    const afterAnother = (options) => group({ zIndex: options.zIndex }, ...crowd(), asEffect(options));
    const bounded = (options) => asEffect({ ...options, boundsArea: new Rectangle(-20, -10, 40, 20) });
    const asSprite = (options) => group(options, box('#ff8040', -20, -10, 40, 20));
    const nothing = (options) => group(options);
    return Object.entries(SCENES).map(([name, scene]) => ({
      name,
      alone: shoot(scene(asEffect)),
      afterAnother: shoot([...crowd(), ...scene(afterAnother)]),
      bounded: shoot(scene(bounded)),
      expected: shoot(scene(asSprite)),
      without: shoot(scene(nothing)),
    }));
  },

  /** Lamps that overlap, each with a glow of its own, and a sprite over every third. */
  lamps(lamps, isBounded) {
    app.renderer.background.color = 'black';
    const scene = lamps.flatMap(({ x, y, knobs }, index) => {
      const view = new EffectView(played(loaded.lamp, 1, { knobs }), { x, y });
      if (isBounded) view.boundsArea = new Rectangle(-6, -6, 12, 12);
      return index % 3 === 2 ? [view, box('blue', x - 2, y - 2, 4, 4)] : [view];
    });
    app.stage.addChild(...scene);
    const before = resources().held.textures;
    app.render();
    const textures = resources().held.textures - before;
    return { pixels: shoot([]), textures };
  },

  morph() {
    app.renderer.background.color = 'black';
    let view;
    return morphing(loaded.block, loaded.light, (instance) => {
      view ??= app.stage.addChild(new EffectView(instance, { x: SIDE / 2, y: SIDE / 2 }));
      app.render();
      return pixelsOf(app.canvas);
    });
  },

  /** Where the emitter is, once the application's ticker has run. */
  follow() {
    const coin = group({ x: 10, y: 0, angle: 90 });
    const view = new EffectView(loaded.block.play(), { x: 30, y: 10, scale: 2 });
    app.stage.addChild(group({ x: 40, y: 20, scale: 3 }, coin), view);
    view.follow(coin, { offset: [4, 0] });
    app.ticker.update(app.ticker.lastTime + 20);
    const { position, time } = view.instance;
    coin.destroy();
    app.ticker.update(app.ticker.lastTime + 20);
    const afterwards = view.instance.position;
    clear();
    return { position, time, afterwards };
  },

  /** How many times a whole target is covered, by a hundred views and by one. */
  passes(name) {
    return [100, 1].map((count) => {
      for (let index = 0; index < count; index++) app.stage.addChild(viewOf(name, 0, { x: -999 }));
      const before = resources().draws;
      app.render();
      clear();
      return resources().draws - before;
    });
  },

  /** What is held after the first cycle, and after the last. */
  async cycles(views, runtimes) {
    const ways = [(view) => view.destroy(), (view) => view.instance.destroy(), clear];
    const cycle = async (viewCount) => {
      const own = await createPixiRuntime(app);
      const effect = await own.load(compiled.block);
      for (let index = 0; index < viewCount; index++) {
        const view = app.stage.addChild(new EffectView(effect.play()));
        if (index % 100 === 0) app.ticker.update(app.ticker.lastTime + 20);
        ways[index % ways.length](view);
      }
      const whileLoaded = resources().held;
      app.stage.addChild(new EffectView(played(effect, 1)));
      app.render();
      own.destroy();
      return { whileLoaded, afterwards: resources().held, children: app.stage.children.length };
    };
    const first = await cycle(1);
    for (let index = 2; index < runtimes; index++) await cycle(1);
    return { first, last: await cycle(views) };
  },

  async loseContext() {
    const { canvas, renderer } = app;
    const event = (name) => new Promise((resolve) => canvas.addEventListener(name, resolve, { once: true }));
    renderer.context.forceContextLoss();
    await event('webglcontextrestored');
  },

  /** As the manual says: another runtime, as soon as the first has lost its device. */
  async loseDevice(name) {
    const view = app.stage.addChild(viewOf(name, 1));
    app.render();
    await new Promise((resolve) => {
      runtime.on('lost', resolve);
      runtime.device.destroy();
    });
    runtime.update(1 / 60);
    runtime.destroy();
    runtime = await createPixiRuntime(app);
    for (const each of [name, 'block']) loaded[each] = await runtime.load(compiled[each]);
    return view.destroyed;
  },

  stop() {
    const view = app.stage.addChild(viewOf('block', 1));
    app.render();
    app.destroy();
    return [runtime.isDestroyed, view.destroyed, view.instance.isDestroyed];
  },

  /** A canvas that CSS leaves alone, and then sizes, hides and shows. */
  async canvas(backend) {
    const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
    const player = await createCanvasPlayer(document.body.appendChild(canvas), { backend });
    const [block, light] = [
      await player.runtime.load(compiled.block),
      await player.runtime.load(compiled.light),
    ];
    await untilObserved(canvas);
    const morphed = morphing(block, light, () => (player.draw(), pixelsOf(canvas)));
    const instance = played(block, 1);
    const after = async (change) => {
      change();
      await untilObserved(canvas);
      for (let frame = 0; frame < 2; frame++) await nextFrame();
      const [{ draws }, { time }] = [resources(), instance];
      for (let frame = 0; frame < 3; frame++) await nextFrame();
      return {
        size: [canvas.width, canvas.height],
        plays: instance.time > time,
        draws: resources().draws > draws,
      };
    };
    const states = { untouched: await after(() => {}) };
    player.draw();
    const pixels = pixelsOf(canvas);
    for (let count = 0; count < 2; count++) played(light, 1, { position: [20, 0] });
    player.draw();
    const lit = pixelsOf(canvas);
    light.destroy();
    states.resized = await after(() => Object.assign(canvas.style, { width: '50px', height: '30px' }));
    states.hidden = await after(() => (canvas.hidden = true));
    states.shown = await after(() => (canvas.hidden = false));
    states.paused = await after(() => instance.pause());
    player.destroy();
    return { kind: player.runtime.kind, pixels, lit, morphed, states };
  },
};
