import { join } from 'node:path';
import { type BrowserWindow, dialog } from 'electron';
import type { DialogApi } from '#shared/host-api';

export function nativeDialogs(window: BrowserWindow): DialogApi {
  return {
    async pickPath({ kind, title, folder, suggestedName = '', extensions, multiple }) {
      const options = {
        title,
        defaultPath: join(folder, suggestedName),
        filters: extensions
          ? [
              {
                name: `${extensions.join(' or ')} files`,
                extensions: extensions.map((each) => each.slice(1)),
              },
            ]
          : [],
      };
      if (kind === 'save') {
        const { canceled, filePath } = await dialog.showSaveDialog(window, {
          ...options,
          properties: ['createDirectory', 'showOverwriteConfirmation'],
        });
        return canceled ? undefined : filePath;
      }
      const several = multiple ? (['multiSelections'] as const) : [];
      const { canceled, filePaths } = await dialog.showOpenDialog(window, {
        ...options,
        properties: kind === 'folder' ? ['openDirectory', 'createDirectory'] : ['openFile', ...several],
      });
      if (canceled) return undefined;
      return multiple ? filePaths : filePaths[0];
    },
  };
}
