// Run as a process of its own, because Dawn and drivers print their complaints straight to standard error,
// and a broken driver can take the process with it.
import { openDawn } from './dawn';

const adapter = await (await openDawn()).requestAdapter({ powerPreference: 'high-performance' });
if (adapter) process.stdout.write(adapter.info.isFallbackAdapter ? 'adapter: software' : 'adapter: hardware');
