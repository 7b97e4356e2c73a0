import { nodeBundle } from './node-bundle.ts';

export default nodeBundle('cli', 'electron/cli/main.ts');
