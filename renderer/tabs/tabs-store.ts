import { defineStore } from 'pinia';
import { computed, ref, shallowReactive, shallowRef, watch } from 'vue';
import { DOCUMENT_KINDS, type DocumentKind, type OpenedDocument } from '#shared/document/opened-file';
import { attempt } from '../files/attempt';
import { keepAutosaved } from '../files/autosave';
import { followFile } from '../files/disk-changes';
import { loadListedTextures } from '../files/effect-textures';
import { mayClose } from '../files/saving';
import { useWorkspaceStore } from '../frame/workspace-store';
import { host } from '../host/host';
import { useNotices } from '../ui/notices';
import { DocumentTab } from './document-tab';
import { editorOf, WORKSPACE_OF } from './editors';

const FIRST_EXAMPLE = 'campfire';
const MOST_REOPENED = 20;

type Opener = () => Promise<OpenedDocument | undefined>;

/** The open documents, and which of them each workspace shows. */
export const useTabsStore = defineStore('tabs', () => {
  const workspace = useWorkspaceStore();
  const notices = useNotices();

  const all = shallowRef<readonly DocumentTab[]>([]);
  const shown = shallowReactive<Partial<Record<DocumentKind, DocumentTab>>>({});
  const kind = computed(() => DOCUMENT_KINDS.find((each) => WORKSPACE_OF[each] === workspace.shown));
  const active = computed(() => kind.value && shown[kind.value]);
  /** Counts each time that a tab is asked for, even the one in view. */
  const activations = ref(0);
  /** How to get each closed tab back, the latest last. */
  const reopeners = shallowRef<readonly Opener[]>([]);
  /** Those that only stand in for a document, and give way to the next one while they are untouched. */
  const standIns = new WeakSet<DocumentTab>();
  const exampleOpeners = new WeakMap<DocumentTab, Opener>();

  function showIn(ofKind: DocumentKind, tab: DocumentTab | undefined): void {
    if (shown[ofKind] === tab) return;
    shown[ofKind] = tab;
    editorOf(ofKind).show(tab?.history);
  }

  function activate(tab: DocumentTab): void {
    activations.value++;
    showIn(tab.kind, tab);
    workspace.shown = WORKSPACE_OF[tab.kind];
  }

  /** Gives its tab, which is a new one unless the document was open already. */
  async function add(opened: OpenedDocument): Promise<DocumentTab> {
    const known = all.value.find(({ id }) => id === opened.id);
    if (known) return known;
    const tab = new DocumentTab(opened);
    all.value = [...all.value, tab];
    if (opened.text === undefined) standIns.add(tab);
    keepAutosaved(tab);
    // This ends with the tab, or with the host, whose loss is shown elsewhere.
    followFile(tab).catch(() => undefined);
    // Images first, so that the effect starts as soon as it is shown.
    if (tab.kind === 'effect') await loadListedTextures(tab);
    return tab;
  }

  /** Nothing changes unless a document is opened in full. */
  function open(opener: Opener): Promise<DocumentTab | undefined> {
    return attempt('Could not open.', async () => {
      const opened = await opener();
      const tab = opened && (await add(opened));
      if (!tab || tab.closed.aborted) return undefined;
      activate(tab);
      for (const other of all.value) {
        if (other !== tab && standIns.has(other) && other.isUntouched && other.exportsUnderWay === 0)
          void remove(other);
      }
      return tab;
    });
  }

  async function openExample(name: string): Promise<DocumentTab | undefined> {
    const opener: Opener = () => host.openExample(name);
    const tab = await open(opener);
    if (tab) exampleOpeners.set(tab, opener);
    return tab;
  }

  /** A workspace that has no document gets an empty one. */
  async function fillWorkspace(): Promise<void> {
    const wanted = kind.value;
    if (!wanted || shown[wanted]) return;
    await attempt('Could not start a new document.', async () => {
      const tab = await add(await host.createDocument(wanted));
      if (shown[wanted]) await remove(tab);
      else showIn(wanted, tab);
    });
  }

  async function remove(tab: DocumentTab): Promise<void> {
    if (tab.closed.aborted) return;
    const at = all.value.indexOf(tab);
    const nearestFirst = [...all.value.slice(at + 1), ...all.value.slice(0, at).reverse()];
    const wasActive = active.value === tab;
    all.value = all.value.filter((other) => other !== tab);
    tab.close();
    if (wasActive && nearestFirst[0]) activate(nearestFirst[0]);
    if (shown[tab.kind] === tab)
      showIn(
        tab.kind,
        nearestFirst.find((other) => other.kind === tab.kind),
      );
    // A host that has stopped holds nothing.
    await host.closeDocument(tab.id).catch(() => undefined);
  }

  /** Shows each tab that has unsaved work, and asks. Tells whether all of them may go. */
  async function mayCloseAll(tabs: readonly DocumentTab[]): Promise<boolean> {
    for (const tab of tabs) {
      if (tab.dirty.value) activate(tab);
      if (!(await mayClose(tab))) return false;
    }
    return true;
  }

  async function close(...tabs: DocumentTab[]): Promise<void> {
    const busy = tabs.find(({ exportsUnderWay }) => exportsUnderWay > 0);
    if (busy) return notices.info(`${busy.name.value} is being exported. Close it when that has ended.`);
    const before = active.value;
    if (!(await mayCloseAll(tabs))) return;
    if (before && !tabs.includes(before) && !before.closed.aborted) activate(before);
    for (const tab of tabs) {
      const path = tab.file.value?.path;
      const opener = path === undefined ? exampleOpeners.get(tab) : () => host.reopenFile(path);
      if (opener) reopeners.value = [...reopeners.value, opener].slice(-MOST_REOPENED);
    }
    await Promise.all(tabs.map(remove));
    await fillWorkspace();
  }

  /** For a window that is about to close. Tells whether it may. */
  async function closeForGood(): Promise<boolean> {
    if (!(await mayCloseAll(all.value))) return false;
    await Promise.all(all.value.map(remove));
    return true;
  }

  async function reopenClosed(): Promise<void> {
    const opener = reopeners.value.at(-1);
    reopeners.value = reopeners.value.slice(0, -1);
    const tab = opener && (await open(opener));
    if (tab && !tab.file.value) exampleOpeners.set(tab, opener);
  }

  function move(tab: DocumentTab, to: number): void {
    const others = all.value.filter((other) => other !== tab);
    const at = Math.max(0, to);
    all.value = [...others.slice(0, at), tab, ...others.slice(at)];
  }

  /** Goes round at the ends. */
  function step(by: number): void {
    const next = all.value.at(((active.value ? all.value.indexOf(active.value) : 0) + by) % all.value.length);
    if (next) activate(next);
  }

  async function recover(): Promise<void> {
    const recovered = await attempt('Could not look for unsaved work.', () => host.recoverDocuments());
    for (const problem of recovered?.problems ?? []) notices.error(problem);
    for (const opened of recovered?.documents ?? []) await open(async () => opened);
    const names = all.value.filter(({ saved }) => !saved.value).map(({ name }) => name.value);
    if (names.length > 0) notices.note(`Recovered unsaved work: ${names.join(', ')}`);
  }

  /** `afresh`: there was no file to open, and no work to bring back. */
  async function start(): Promise<'afresh' | 'with work'> {
    await recover();
    await open(host.openStartupFile);
    const isAfresh = all.value.length === 0;
    if (isAfresh) {
      const example = await openExample(FIRST_EXAMPLE);
      if (example) standIns.add(example);
    }
    await fillWorkspace();
    return isAfresh ? 'afresh' : 'with work';
  }

  watch(kind, fillWorkspace);

  return {
    all,
    shown,
    active,
    activations,
    canReopen: computed(() => reopeners.value.length > 0),
    start,
    open,
    openExample,
    create: (ofKind: DocumentKind): Promise<unknown> => open(() => host.createDocument(ofKind)),
    activate,
    step,
    move,
    close,
    closeForGood,
    reopenClosed,
  };
});
