import { readdirSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { createHost } from '../../../electron/host/host';
import { tempFolder } from './temp-folder';

/** A folder, with settings of its own, and the hosts of windows that work in it. */
export function setUpWindows() {
  const folder = tempFolder();
  vi.stubEnv('SPARKLOOM_CONFIG', folder.path('.config'));
  onTestFinished(() => void vi.unstubAllEnvs());
  const answers = [];
  const droppedPaths = new Set();

  /** A window, which `leave` ends as closing its page does. */
  function openWindow() {
    const closing = new AbortController();
    const host = createHost(
      { pickPath: async () => resolve(folder.root, answers.shift()) },
      { workingFolder: folder.root, droppedPaths, closed: closing.signal },
    );
    const leave = () => closing.abort();
    // Recovering waits until the window has let go of its folder.
    onTestFinished(async () => {
      leave();
      rmSync(folder.path('.config'), { recursive: true, force: true });
      await host.recoverDocuments();
    });
    return {
      ...host,
      leave,
      open: (name) => (answers.push(name), host.pickDocument()),
      saveAs: (id, text, name) => (answers.push(name), host.saveDocumentAs(id, text, '')),
    };
  }

  const kept = (name) =>
    readdirSync(folder.path('.config/recovery'), { recursive: true })
      .filter((path) => path.endsWith(name))
      .map((path) => folder.path(`.config/recovery/${path}`));
  return { folder, droppedPaths, openWindow, kept };
}
