import { createRequire } from 'node:module';

// The emitter's entry is CommonJS, and it has to share Pixi's classes with this file.
const require = createRequire(import.meta.url);
const { BaseTexture, Texture } = require('@pixi/core');
const { Container } = require('@pixi/display');
const { Emitter, upgradeConfig } = require('@pixi/particle-emitter');

/** Mulberry32. */
function seededRandom(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b9);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

const emptyTexture = (name) => Object.assign(new Texture(new BaseTexture()), { name });

/** Pixi would load a texture that is named, which needs a page. */
function withEmptyTextures(config) {
  const asTexture = (entry) => (typeof entry === 'string' ? emptyTexture(entry) : entry);
  return JSON.parse(JSON.stringify(config), (key, value) =>
    key === 'textures' ? value.map(asTexture) : key === 'texture' ? asTexture(value) : value,
  );
}

/** The real `@pixi/particle-emitter`, playing a config of any version. `art` names the textures of an old one. */
export function playInPixi(config, { seed = 0, art = ['particle'] } = {}) {
  const stage = new Container();
  const emitter = new Emitter(stage, withEmptyTextures(upgradeConfig(config, art)));
  const random = seededRandom(seed);
  return {
    /** The living, as sprites in drawing order. Each one's texture has its `name`. */
    particles: stage.children,
    update(sec) {
      const usual = Math.random;
      Math.random = random;
      try {
        emitter.update(sec);
      } finally {
        Math.random = usual;
      }
    },
  };
}
