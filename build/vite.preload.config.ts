import { nodeBundle } from './node-bundle.ts';

// A sandboxed preload must be one CommonJS file.
export default nodeBundle('preload', 'electron/shell/preload.ts', {
  format: 'cjs',
  entryFileNames: '[name].cjs',
});
