import { nodeBundle } from './node-bundle.ts';

export default nodeBundle('shell', 'electron/shell/main.ts');
