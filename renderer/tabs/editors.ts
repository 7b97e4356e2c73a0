import type { History } from '#shared/document/history';
import type { DocumentKind } from '#shared/document/opened-file';
import { useAtlasStore } from '../atlas/atlas-store';
import { useDocumentStore } from '../document/document-store';
import type { Workspace } from '../frame/workspace-store';
import { usePackStore } from '../pack/pack-store';

/** The store through which a workspace edits the tab that it shows. */
interface Editor {
  show(history?: History<object>): void;
  refresh(): void;
}

const EDITORS = { effect: useDocumentStore, atlas: useAtlasStore, pack: usePackStore };

export const editorOf = (kind: DocumentKind): Editor => EDITORS[kind]() as Editor;

export const WORKSPACE_OF = {
  effect: 'Effect',
  atlas: 'Atlas',
  pack: 'Pack',
} as const satisfies Record<DocumentKind, Workspace>;
