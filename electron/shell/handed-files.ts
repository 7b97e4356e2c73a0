import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app } from 'electron';
import * as z from 'zod';

const launchSchema = z.object({ files: z.array(z.string()) });

/** The files that the system asks the app to open. They wait until a page can take them. */
export interface HandedFiles {
  /** The earliest first. Whoever takes one removes it. */
  readonly waiting: string[];
  /** Runs each time that the user turns to the app, with files or without. */
  onArrival?: () => void;
}

/** The first argument is the executable. Unless the app is packaged, the second is its script. */
function filesOfArguments(): string[] {
  const named = process.argv.filter((argument) => !argument.startsWith('-')).slice(app.isPackaged ? 1 : 2);
  // A Linux desktop may name a file by its URL.
  return named.map((name) => (name.startsWith('file:///') ? fileURLToPath(name) : resolve(name)));
}

/** Gives none when another instance runs, which then has this one's files. Must run before `ready`. */
export function claimHandedFiles(): HandedFiles | undefined {
  const files = filesOfArguments();
  // As data, because Chromium reorders and adds to the arguments that it passes on.
  if (!app.requestSingleInstanceLock({ files })) return undefined;

  const handed: HandedFiles = { waiting: files };
  function arrive(paths: string[]): void {
    handed.waiting.push(...paths);
    handed.onArrival?.();
  }
  app.on('second-instance', (_event, _arguments, _folder, launch) =>
    arrive(launchSchema.safeParse(launch).data?.files ?? []),
  );
  app.on('open-file', (event, path) => {
    event.preventDefault();
    arrive([path]);
  });
  return handed;
}
