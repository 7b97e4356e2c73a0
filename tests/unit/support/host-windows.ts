import { readdirSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { createHost } from '../../../electron/host/host';
import { tempFolder } from '../../support/temp-folder';

/**
 * A folder of `files`, settings of its own, and the hosts of windows that work in it. Their user gives the
 * queued `answers`, as paths from that folder, and cancels when there are none.
 */
export function setUpWindows(files = {}) {
  const [folder, settings] = [tempFolder(files), tempFolder()];
  vi.stubEnv('SPARKLOOM_CONFIG', settings.root);
  onTestFinished(() => void vi.unstubAllEnvs());
  const [answers, asked, droppedPaths] = [[], [], new Set()];
  const inFolder = (path) => path && resolve(folder.root, path);

  async function pickPath(request) {
    asked.push(request);
    const answer = answers.shift();
    return Array.isArray(answer) ? answer.map(inFolder) : inFolder(answer);
  }

  /** A window, which `leave` ends as closing its page does. */
  function openWindow(startupFile = undefined) {
    const closing = new AbortController();
    const host = createHost(
      { pickPath },
      {
        workingFolder: folder.root,
        startupFile: inFolder(startupFile),
        droppedPaths,
        closed: closing.signal,
      },
    );
    const leave = () => closing.abort();
    // Recovering waits until the window has let go of its folder.
    onTestFinished(async () => {
      leave();
      rmSync(settings.root, { recursive: true, force: true });
      await host.recoverDocuments();
    });
    return {
      ...host,
      leave,
      open: (name) => (answers.push(name), host.pickDocument()),
      saveAs: (id, text, name) => (answers.push(name), host.saveDocumentAs(id, text, '')),
    };
  }

  /** The files of unsaved work whose paths end in `name`. */
  const kept = (name) =>
    readdirSync(settings.path('recovery'), { recursive: true })
      .filter((path) => path.endsWith(name))
      .map((path) => settings.path(`recovery/${path}`));
  return { folder, settings, answers, asked, droppedPaths, openWindow, kept };
}

/** The same, with one window open. */
export function setUpWindow(files = {}, startupFile = undefined) {
  const windows = setUpWindows(files);
  return { ...windows, host: windows.openWindow(startupFile) };
}
