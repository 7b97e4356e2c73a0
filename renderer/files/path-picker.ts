import { computed, ref, type Ref, shallowRef } from 'vue';
import type { BrowseApi, FolderListing, PathEntry, PathRequest, PickedPath } from '#shared/host-api';
import { InputError } from '#shared/input-error';
import { messageOf } from './message-of';

type SelectKeys = Partial<Record<'shiftKey' | 'ctrlKey' | 'metaKey', boolean>>;

export interface PathPicker {
  listing: Readonly<Ref<FolderListing | undefined>>;
  /** A name in the listed folder, or a whole path. */
  typed: Ref<string>;
  problem: Ref<string | undefined>;
  /** The file that saving would replace, until the user decides. */
  toReplace: Ref<PathEntry | undefined>;
  /** The files that are marked in the listing. */
  chosenNames: Readonly<Ref<readonly string[]>>;
  /** Where several may be picked, Ctrl adds or drops a file and Shift marks a run. */
  select(file: PathEntry, keys?: SelectKeys): void;
  enter(folder: string): Promise<void>;
  /** Clears `problem` and `toReplace`, which were about what was typed before. */
  forgetOutcome(): void;
  /** Acts on `typed`, as Enter does. */
  submit(): Promise<void>;
}

/** The rules of the file dialog that the browser form draws for itself. */
export function usePathPicker(
  request: PathRequest,
  browse: BrowseApi,
  pick: (path: PickedPath) => void,
): PathPicker {
  const listing = shallowRef<FolderListing>();
  const typed = ref(request.suggestedName ?? '');
  const problem = ref<string>();
  const toReplace = shallowRef<PathEntry>();
  /** Kept while the user walks through folders to save in. */
  let saveName = typed.value;

  const clicked = shallowRef<readonly PathEntry[]>([]);
  const spelled = (files: readonly PathEntry[]): string => files.map(({ name }) => name).join(', ');
  /** Typing over their names drops them. */
  const several = computed(() =>
    clicked.value.length > 1 && typed.value === spelled(clicked.value) ? clicked.value : undefined,
  );
  const chosenNames = computed(() => several.value?.map(({ name }) => name) ?? [typed.value]);

  function forgetOutcome(): void {
    problem.value = toReplace.value = undefined;
  }

  function select(file: PathEntry, { shiftKey, ctrlKey, metaKey }: SelectKeys = {}): void {
    const files = listing.value?.entries.filter(({ kind }) => kind === 'file') ?? [];
    const isChosen = ({ name }: PathEntry): boolean => chosenNames.value.includes(name);
    if (request.multiple && shiftKey) {
      const places = files.flatMap((each, place) => (isChosen(each) || each === file ? place : []));
      clicked.value = files.slice(places[0], (places.at(-1) ?? 0) + 1);
    } else if (request.multiple && (ctrlKey || metaKey)) {
      clicked.value = files.filter((each) => isChosen(each) !== (each === file));
    } else {
      clicked.value = [file];
    }
    typed.value = spelled(clicked.value);
    forgetOutcome();
  }

  async function attempt(action: () => Promise<void>): Promise<void> {
    forgetOutcome();
    await action().catch((error) => (problem.value = messageOf(error)));
  }

  async function list(folder: string): Promise<void> {
    listing.value = await browse.listFolder(folder);
  }

  const locate = (name: string): Promise<PathEntry> =>
    browse.locate(listing.value?.path ?? request.folder, name);

  async function pickForSaving(entry: PathEntry): Promise<void> {
    const extension = request.extensions?.[0] ?? '';
    const target = entry.name.toLowerCase().endsWith(extension)
      ? entry
      : await locate(entry.path + extension);
    if (target.kind === 'folder') throw new InputError(`${target.name} is a folder.`);
    if (target.kind === 'file') toReplace.value = target;
    else pick(target.path);
  }

  async function submit(): Promise<void> {
    if (several.value) return pick(several.value.map(({ path }) => path));
    const entry = await locate(typed.value.trim());
    if (request.kind === 'folder') {
      if (entry.kind === 'file') throw new InputError(`${entry.name} is a file, not a folder.`);
      pick(entry.path);
    } else if (entry.kind === 'folder') {
      await list(entry.path);
      typed.value = saveName;
    } else if (request.kind === 'save') {
      await pickForSaving(entry);
    } else if (entry.kind === 'missing') {
      throw new InputError(`There is no file ${entry.path}.`);
    } else {
      pick(entry.path);
    }
  }

  function enter(folder: string): Promise<void> {
    if (request.kind === 'save') saveName = typed.value;
    else typed.value = '';
    return attempt(() => list(folder));
  }

  void enter(request.folder);
  return {
    listing,
    typed,
    problem,
    toReplace,
    chosenNames,
    select,
    enter,
    forgetOutcome,
    submit: () => attempt(submit),
  };
}
