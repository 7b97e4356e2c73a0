import { OPEN_EFFECT_ID } from '#shared/stage/world';
import { useCommands } from '../../commands/command-store';
import { exportCommand, historyCommands, savingCommands } from '../../commands/common-commands';
import { useDocumentStore } from '../../document/document-store';
import { attempt } from '../../files/attempt';
import { useFilesStore } from '../../files/files-store';
import { openingCommands } from '../../files/opening-commands';
import { useWorkspaceStore } from '../../frame/workspace-store';
import { host } from '../../host/host';
import { useTabsStore } from '../../tabs/tabs-store';
import { useNotices } from '../../ui/notices';
import { useStageStore } from '../stage-store';

/** The stage is no document. */
const NO_HISTORY = { undoLabel: undefined, redoLabel: undefined, undo() {}, redo() {} };

/** Offers what the stage has to do with files, and the way to it from an effect. */
export function useStageFileCommands(): void {
  const document = useDocumentStore();
  const files = useFilesStore();
  const notices = useNotices();
  const stage = useStageStore();
  const tabs = useTabsStore();
  const workspace = useWorkspaceStore();

  function showOpenEffect(): void {
    if (stage.setup.world !== OPEN_EFFECT_ID)
      stage.setup = { ...stage.setup, world: OPEN_EFFECT_ID, variant: undefined };
    workspace.shown = 'Stage';
  }

  /** A page is made to be published, so it holds the open effect only if that is what the stage shows. */
  async function exportPage(): Promise<void> {
    const [tab, name] = [tabs.shown.effect, files.effectName];
    const effect =
      tab && stage.setup.world === OPEN_EFFECT_ID ? { id: tab.id, text: tab.text, name } : undefined;
    const { hashOf } = await import('#shared/stage/link');
    const path = await host.exportStagePage(hashOf(stage.setup), effect);
    if (path !== undefined) notices.note(`Exported ${path}`);
  }

  useCommands(
    [
      ...openingCommands('New', files),
      ...savingCommands(files),
      exportCommand({ title: 'Export web page…', run: () => attempt('Not exported.', exportPage) }),
      ...historyCommands(NO_HISTORY),
    ],
    'Stage',
  );
  useCommands(
    [
      {
        id: 'view.onStage',
        menu: 'View',
        title: 'Put this effect on the stage',
        enabled: () => (document.program?.systems.length ?? 0) > 0,
        run: showOpenEffect,
      },
    ],
    'Effect',
  );
}
