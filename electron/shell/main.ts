import { mkdirSync } from 'node:fs';
import { app } from 'electron';
import { profileFolder } from '../host/studio-folders';
import { registerAppScheme, serveWindowFiles } from './app-protocol';
import { confinePages } from './confine-pages';
import { claimHandedFiles } from './handed-files';
import { installMenu } from './menu';
import { openStudioWindow } from './studio-window';

/** Must run before `ready`. */
function enableWebGpu(): void {
  // Or Chromium would withhold the GPU after a driver's reset, from which the studio recovers.
  app.disableDomainBlockingFor3DAPIs();
  if (process.platform !== 'linux') return;
  // Chromium offers no adapter on Linux without these. A second list of features would replace the user's.
  const features = [app.commandLine.getSwitchValue('enable-features'), 'Vulkan'];
  app.commandLine.appendSwitch('enable-unsafe-webgpu');
  app.commandLine.appendSwitch('enable-features', features.filter(Boolean).join(','));
}

app.setName('Sparkloom');
// There is one instance for each profile, so a studio with settings of its own runs beside the user's.
mkdirSync(profileFolder(), { recursive: true });
app.setPath('userData', profileFolder());

const handedFiles = claimHandedFiles();
if (handedFiles) {
  registerAppScheme();
  enableWebGpu();
  confinePages();
  installMenu();
  // On macOS too: a Cmd+Q that the page held up for unsaved work goes on from here.
  app.on('window-all-closed', () => app.quit());
  // Not awaited at the top level: Electron fires `ready` only once this module has finished loading.
  void app.whenReady().then(() => {
    serveWindowFiles();
    return openStudioWindow(handedFiles);
  });
} else {
  app.quit();
}
