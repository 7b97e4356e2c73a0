import { CanvasPresenter } from '../../engine/gpu/canvas-presenter';
import { GpuTarget } from '../../engine/gpu/gpu-target';
import { madeBy } from '../../lookup';
import type { CanvasScreen } from './canvas-screen';

export function webGpuScreen(canvas: HTMLCanvasElement, device: GPUDevice): CanvasScreen | undefined {
  const context = canvas.getContext('webgpu') as GPUCanvasContext | null;
  if (!context) return undefined;
  const format = navigator.gpu.getPreferredCanvasFormat();
  context.configure({ device, format, alphaMode: 'premultiplied' });
  const presenter = new CanvasPresenter(device, format);
  return {
    mostSidePx: device.limits.maxTextureDimension2D,
    present: (target, isOver) =>
      presenter.present(madeBy(GpuTarget, target), context.getCurrentTexture(), isOver),
    destroy: () => context.unconfigure(),
  };
}
