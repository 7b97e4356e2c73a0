import { basename, dirname } from 'node:path';
import type { DocumentFile, OpenedDocument } from '#shared/document/opened-file';
import type { PathRequest } from '#shared/host-api';
import { OpenProject, type ProjectFormat } from './open-project';
import { hasExtension } from './paths';

export type PickRequest = Omit<PathRequest, 'folder'>;

/** What the rest of the host lends: its dialogs start where the last one ended. */
export interface Picking {
  readonly startupFile: string | undefined;
  pick(request: PickRequest, folder?: string): Promise<string | undefined>;
  pickAll(request: PickRequest): Promise<string[]>;
  checkedSavePath(picked: string, extension: string): string;
  lastFolder(): string;
}

export interface ProjectService<Open> {
  readonly all: readonly Open[];
  withId(id: number): Open;
  create(): Promise<OpenedDocument>;
  openStartup(): Promise<OpenedDocument | undefined>;
  pick(): Promise<OpenedDocument | undefined>;
  save(id: number, text: string): Promise<DocumentFile | undefined>;
  saveAs(id: number, text: string): Promise<DocumentFile | undefined>;
}

export const describeFile = (path: string): DocumentFile => ({ path, name: basename(path) });

/** Opens and saves the documents of one format. `wrap` adds what is particular to it. */
export function serveProjects<Open extends { readonly project: OpenProject }>(
  { startupFile, pick, checkedSavePath, lastFolder }: Picking,
  format: ProjectFormat<object>,
  wrap: (project: OpenProject) => Open,
): ProjectService<Open> {
  const { noun, extension } = format;
  const all: Open[] = [];
  const keep = (project: OpenProject): number => all.push(wrap(project)) - 1;

  function withId(id: number): Open {
    const open = all[id];
    if (!open) throw new Error(`No open ${noun} has the id ${id}.`);
    return open;
  }

  async function openFile(path: string): Promise<OpenedDocument> {
    const { project, text } = await OpenProject.read(format, path);
    return { id: keep(project), text, file: describeFile(path) };
  }

  async function saveAs(id: number, text: string): Promise<DocumentFile | undefined> {
    const { project } = withId(id);
    const suggestedName = basename(project.path ?? `Untitled${extension}`);
    const picked = await pick(
      { kind: 'save', title: `Save ${noun}`, suggestedName, extensions: [extension] },
      project.path && dirname(project.path),
    );
    if (picked === undefined) return undefined;
    const path = checkedSavePath(picked, extension);
    await project.saveAs(path, text);
    return describeFile(path);
  }

  return {
    all,
    withId,
    saveAs,
    create: async () => ({ id: keep(new OpenProject(format, lastFolder())) }),
    openStartup: async () =>
      startupFile && hasExtension(startupFile, extension) ? openFile(startupFile) : undefined,

    async pick() {
      const path = await pick({ kind: 'open', title: `Open ${noun}`, extensions: [extension] });
      return path === undefined ? undefined : openFile(path);
    },

    async save(id, text) {
      const { project } = withId(id);
      if (project.path === undefined) return saveAs(id, text);
      await project.save(project.path, text);
      return describeFile(project.path);
    },
  };
}
