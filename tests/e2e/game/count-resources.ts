import { expect, type Page } from '@playwright/test';

/** From its next load on, the page has `resources()`: what it holds of WebGPU and WebGL2, and its draws so far. */
export async function countResources(page: Page) {
  await page.addInitScript(() => {
    const held = { buffers: new Set(), textures: new Set(), others: new Set() };
    let draws = 0;
    const after = (owner, name, note) => {
      const original = owner.prototype[name];
      owner.prototype[name] = function (...args) {
        const result = original.apply(this, args);
        note(result, this, args);
        return result;
      };
    };
    for (const [kind, set] of Object.entries({ Buffer: held.buffers, Texture: held.textures })) {
      after(GPUDevice, `create${kind}`, (made) => set.add(made));
      after(globalThis[`GPU${kind}`], 'destroy', (_, self) => set.delete(self));
    }
    for (const kind of ['Buffer', 'Texture', 'Framebuffer', 'Program', 'VertexArray']) {
      const set = { Buffer: held.buffers, Texture: held.textures }[kind] ?? held.others;
      after(WebGL2RenderingContext, `create${kind}`, (made) => set.add(made));
      after(WebGL2RenderingContext, `delete${kind}`, (_, __, [object]) => set.delete(object));
    }
    after(GPURenderPassEncoder, 'draw', () => draws++);
    after(WebGL2RenderingContext, 'drawArrays', () => draws++);
    globalThis.resources = () => ({
      held: Object.fromEntries(Object.entries(held).map(([kind, set]) => [kind, set.size])),
      /** Particles are drawn indirectly or as instances, so these are the passes that cover a target. */
      draws,
    });
  });
}

export async function expectNothingHeld(page: Page) {
  expect(await page.evaluate(() => globalThis.resources().held)).toEqual({
    buffers: 0,
    textures: 0,
    others: 0,
  });
}
