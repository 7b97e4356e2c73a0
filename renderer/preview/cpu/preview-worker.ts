import { CpuBackend } from '#shared/engine/cpu/cpu-backend';
import type { Images } from '#shared/engine/images';
import { WallStopwatch } from '#shared/engine/stopwatch';
import type { RgbaImage } from '#shared/image';
import { connectToOwner } from '../../workers/connect';
import { loadStartingCode } from '../../workers/generated-code';
import { PreviewPlayer } from '../preview-player';
import { Easel } from './easel';
import type { PreviewOwner, PreviewWorker } from './preview-protocol';

const easel = new Easel(() => void owner.onPictureLost());
const player = new PreviewPlayer(new CpuBackend(loadStartingCode, easel), {
  openStopwatch: () => new WallStopwatch(() => performance.now()),
  settle: () => easel.settle(),
});
let backdropImage: RgbaImage | undefined;
let images: Images = new Map();

const owner = connectToOwner<PreviewOwner>({
  drawingMeans: () => easel.means,
  async show(program, newImages, state) {
    images = newImages ?? images;
    await player.show(program, images);
    if (state) player.restore(state);
  },
  clear: () => player.clear(),
  keepBackdrop: (image) => void (backdropImage = image),
  seek: (request) => player.seek(request),
  async render(frame) {
    const report = player.advance(frame);
    const { sizeDevicePx, backdrop } = frame.scene;
    const behind = backdrop && backdropImage && { ...backdrop, image: backdropImage };
    const picture = await easel.picture(sizeDevicePx, behind, (on, color) => player.draw(on, frame, color));
    return { report: { ...report, readings: await player.inspect(frame) }, picture, means: easel.means };
  },
  readCounts: () => player.readCounts(),
  save: () => player.save(),
} satisfies PreviewWorker);
