import { nodeBundle } from './node-bundle.ts';

export default nodeBundle('bench', ['tests/bench/main.ts', 'tests/bench/timed-crew-thread.ts']);
