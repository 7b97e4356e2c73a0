import { CpuBackend } from '#shared/engine/cpu/cpu-backend';
import { SoftwarePainter } from '#shared/engine/cpu/software-painter';
import { loadInThisThread } from '../../../electron/cli/load-code';

/** Unlike tests/support/backends, importing this does not open Dawn. */
export const newCpuBackend = () => new CpuBackend(loadInThisThread, new SoftwarePainter());
