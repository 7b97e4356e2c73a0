import { CpuBackend } from '#shared/engine/cpu/cpu-backend';
import type { Images } from '#shared/engine/player';
import { connectToOwner } from '../../workers/connect';
import { loadStartingCode } from '../../workers/generated-code';
import { PreviewPlayer } from '../preview-player';
import { Easel } from './easel';
import type { PreviewOwner, PreviewWorker } from './preview-protocol';

const easel = new Easel(() => void owner.onPictureLost());
const player = new PreviewPlayer(new CpuBackend(loadStartingCode, easel));
let images: Images = new Map();

const owner = connectToOwner<PreviewOwner>({
  drawingMeans: () => easel.means,
  async show(program, newImages, state) {
    images = newImages ?? images;
    await player.show(program, images);
    if (state) player.restore(state);
  },
  clear: () => player.clear(),
  async render(frame) {
    const report = player.advance(frame);
    const picture = await easel.picture(frame.scene.sizeDevicePx, (target) => player.draw(target, frame));
    return { report, picture, means: easel.means };
  },
  readCounts: () => player.readCounts(),
  save: () => player.save(),
} satisfies PreviewWorker);
