import { existsSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { findSoftwareDriver } from '../host/find-chromium';

/** glibc's flag that keeps a library loaded after it is closed. */
const RTLD_NODELETE = 0x1000;

/** Dawn crashes if an instance is collected while its device is in use. */
const instances: GPU[] = [];

/**
 * Chromium ships its own Vulkan loader, so a machine may have no other. Node loads the library before it
 * finds that it is no addon, and Dawn's own search then meets it by name.
 */
function preloadVulkanLoader(folder: string): void {
  const loader = join(folder, 'libvulkan.so.1');
  if (!existsSync(loader)) return;
  try {
    process.dlopen({ exports: {} }, loader, constants.dlopen.RTLD_NOW | RTLD_NODELETE);
  } catch {
    // It always throws, and Dawn reports it if the library did not load.
  }
}

/** WebGPU in Node. Its adapter is the machine's GPU, or else the software driver of an installed Chromium. */
export async function openDawn(): Promise<GPU> {
  const driver = findSoftwareDriver();
  // Added to the machine's own drivers, of which Dawn prefers any that is hardware.
  if (driver) process.env.VK_ADD_DRIVER_FILES ??= driver;
  if (process.platform === 'linux') {
    if (driver) preloadVulkanLoader(dirname(driver));
    // Without it, a driver complains on standard error while it looks for a display.
    process.env.XDG_RUNTIME_DIR ??= tmpdir();
  }
  const { create, globals } = await import('webgpu');
  Object.assign(globalThis, globals);
  const gpu = create([]);
  instances.push(gpu);
  return gpu;
}
