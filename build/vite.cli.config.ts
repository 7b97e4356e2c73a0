import { nodeBundle } from './node-bundle.ts';

export default nodeBundle('cli', [
  'electron/cli/main.ts',
  'electron/cli/gpu-probe.ts',
  'electron/cli/crew-thread.ts',
]);
