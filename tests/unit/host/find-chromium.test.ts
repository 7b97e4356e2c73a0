import { chmodSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { findChromium, findSoftwareDriver } from '../../../electron/host/find-chromium';
import { tempFolder } from '../../support/temp-folder';

test.runIf(process.platform === 'linux')('SPARKLOOM_CHROMIUM names the browser, and so its driver', () => {
  const folder = tempFolder();
  const browser = folder.write('custom/chrome', '');
  chmodSync(browser, 0o755);
  const driver = folder.write('custom/vk_swiftshader_icd.json', '{}');
  vi.stubEnv('SPARKLOOM_CHROMIUM', browser);
  const found = [findChromium(), findSoftwareDriver()];
  vi.unstubAllEnvs();
  expect(found).toEqual([browser, driver]);
});
