import { readEffect } from '#shared/document/read';
import { exportPack } from '#shared/pack/export-pack';
import { exportFolderAt } from '../../../electron/host/export-folder';
import { loadFrameSet } from '../../../electron/host/frame-sets';
import { newCpuBackend } from './cpu';
import { filesIn, puff } from './pack-folder';
import { onePixelPng } from './pngs';
import { tempFolder } from '../../support/temp-folder';

const backend = newCpuBackend();
export const SEEDED = { file: 'a.sparkloom', variants: { seeds: [1, 2] } };
export const PLAIN = { file: 'b.sparkloom' };

/** Two effects with a texture each. `run` exports them as three tiny clips: a_s1, a_s2 and b. */
export function setUpPack() {
  const folder = tempFolder({
    'dot.png': onePixelPng([255, 255, 255, 255]),
    'other.png': onePixelPng([255, 128, 0, 255]),
  });
  const save = (name, effect) => folder.write(name, JSON.stringify(effect));
  save('a.sparkloom', puff());
  save('b.sparkloom', puff({ textures: { dot: { file: 'other.png' } } }));
  const run = ({ out = 'out', ...pack } = {}, job = {}) =>
    exportPack({
      name: 'fx',
      kind: 'pack',
      pack: { sparkpack: 1, defaults: { size: [16, 16] }, effects: [SEEDED, PLAIN], ...pack },
      effects: {
        read: async (file) => readEffect(folder.read(file)),
        loadImage: (_, { file }) => loadFrameSet(folder.path(file)),
      },
      folder: exportFolderAt(folder.path(out)),
      openBackend: async () => backend,
      ...job,
    });
  return {
    folder,
    save,
    run,
    files: (out = 'out', describe = undefined) => filesIn(folder.path(out), describe),
  };
}

export const statuses = ({ results }) => results.map(({ status }) => status).join(' ');

/** The paths, less the export's own records. */
export const shown = (files) => Object.keys(files).filter((path) => !path.startsWith('.sparkloom/'));
