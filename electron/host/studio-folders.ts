import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

const SYSTEM_FOLDERS = envPaths('sparkloom', { suffix: '' });

export const settingsFolder = (): string => process.env.SPARKLOOM_CONFIG ?? SYSTEM_FOLDERS.config;

/** Not a temporary folder, which the restart after a crash may empty. */
export const recoveryFolder = (): string =>
  join(process.env.SPARKLOOM_CONFIG ?? SYSTEM_FOLDERS.data, 'recovery');

/** Where the desktop app's Chromium keeps its caches, and the lock that makes it a single instance. */
export const profileFolder = (): string =>
  resolve(process.env.SPARKLOOM_CONFIG ?? SYSTEM_FOLDERS.data, 'profile');
