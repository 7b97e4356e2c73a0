import { frameSetOf } from '#shared/atlas/frame-set';
import { LIMITS } from '#shared/document/limits';
import type { ImageSource } from '#shared/image';
import { host } from '../host/host';
import { type DocumentTab, perTab } from '../tabs/document-tab';
import { followChanges } from './follow-changes';
import { TextureSet } from './texture-set';

/** The images of the effect in a tab, kept as they are on disk whether it is shown or not. */
export const texturesOf = perTab(({ id }) => {
  // Only Chromium tells.
  const { deviceMemory: machineGiB = 8 } = navigator as { deviceMemory?: number };
  const textures = new TextureSet(
    async (source) =>
      'text' in source ? frameSetOf(await host.drawText(source.text)) : host.loadTexture(id, source.file),
    Math.min(LIMITS.effectPixels, machineGiB * LIMITS.studioPixelsPerGiB),
  );
  followChanges(
    () => host.awaitTextureChanges(id),
    (files) => Promise.allSettled(files.map((file) => textures.refresh({ file }))),
  );
  return textures;
});

export const listedSources = ({ format, history }: DocumentTab): ImageSource[] =>
  format.links(history.current).map((file) => ({ file }));

export const loadListedTextures = (tab: DocumentTab): Promise<void> =>
  texturesOf(tab).request(listedSources(tab));
