import { fileURLToPath } from 'node:url';
import { app } from 'electron';
import { registerAppScheme, serveWindowFiles } from './app-protocol';
import { installMenu } from './menu';
import { openStudioWindow } from './studio-window';

/** The other bundles lie beside this one. */
const builtPath = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** The first argument is the executable. Unless the app is packaged, the second is this script. */
function startupFile(): string | undefined {
  return process.argv.filter((argument) => !argument.startsWith('-'))[app.isPackaged ? 1 : 2];
}

app.setName('Sparkloom');
registerAppScheme();
installMenu();

if (process.platform === 'linux') {
  // Chromium offers no WebGPU adapter on Linux without these.
  app.commandLine.appendSwitch('enable-unsafe-webgpu');
  app.commandLine.appendSwitch('enable-features', 'Vulkan');
}

app.on('window-all-closed', () => app.quit());

// Not awaited at the top level: Electron fires `ready` only once this module has finished loading.
void app.whenReady().then(() => {
  serveWindowFiles(builtPath('window'));
  return openStudioWindow(builtPath('preload/preload.cjs'), {
    workingFolder: app.isPackaged ? app.getPath('documents') : process.cwd(),
    startupFile: startupFile(),
  });
});
