import { nodeBundle } from './node-bundle.ts';

export default nodeBundle('bench', 'tests/bench/main.ts');
