import lingerSource from '#shaders/linger.wgsl?raw';
import { madeBy } from '../../lookup';
import type { Linger } from '../fade';
import { TARGET_FORMAT } from './blending';
import type { GpuContext } from './gpu-context';
import { GpuTarget } from './gpu-target';

const BRIGHTER: GPUBlendComponent = { operation: 'max', srcFactor: 'one', dstFactor: 'one' };
const FADE_WORDS = 4;

export function lingerOnGpu(gpu: GpuContext): Linger {
  const { device, recorder } = gpu;
  const module = device.createShaderModule({ code: lingerSource });
  const pipeline = device.createRenderPipeline({
    layout: gpu.pipelines.layoutOf(['glowValues', 'picture']),
    vertex: { module },
    fragment: { module, targets: [{ format: TARGET_FORMAT, blend: { color: BRIGHTER, alpha: BRIGHTER } }] },
  });
  const values = gpu.bind('glowValues', [{ buffer: recorder.ring, size: FADE_WORDS * 4 }]);
  return (target, past, { kept, cut }) => {
    const [slice] = recorder.reserve(FADE_WORDS);
    recorder.staging.floats.set([kept, cut, target.width, target.height], slice);
    const pass = recorder.renderPass(madeBy(GpuTarget, target).view);
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, values, [slice * 4]);
    pass.setBindGroup(1, madeBy(GpuTarget, past).asPicture);
    pass.draw(3);
    recorder.flush();
  };
}
