import { GpuBackend } from './gpu-backend';

export const TIMER = 'timestamp-query';

/** On a device that it has asked for itself. */
export class OwnGpuBackend extends GpuBackend {
  override readonly adapterName: string;
  /** It runs on the processor, as SwiftShader does. */
  readonly isSoftware: boolean;

  private constructor(device: GPUDevice, info: GPUAdapterInfo) {
    super(device);
    const name = info.description || [info.vendor, info.architecture].join(' ').trim() || 'GPU';
    this.isSoftware = info.isFallbackAdapter;
    this.adapterName = this.isSoftware ? `${name} (software)` : name;
    device.onuncapturederror = ({ error }) => {
      this.gpu.failure ??= new Error(`The GPU failed: ${error.message}`);
    };
  }

  static async request(gpu: GPU): Promise<OwnGpuBackend | undefined> {
    const adapter = await gpu.requestAdapter({ powerPreference: 'high-performance' });
    if (!adapter) return undefined;
    // The defaults would hold only a few million particles.
    const { maxBufferSize, maxStorageBufferBindingSize } = adapter.limits;
    const device = await adapter.requestDevice({
      requiredFeatures: adapter.features.has(TIMER) ? [TIMER] : [],
      requiredLimits: { maxBufferSize, maxStorageBufferBindingSize },
    });
    return new OwnGpuBackend(device, adapter.info);
  }

  override destroy(): void {
    super.destroy();
    this.device.destroy();
  }
}
