import { useCommands } from '../commands/command-store';
import { useDocumentStore } from '../document/document-store';
import { usePresetStore } from './preset-store';

export function usePresetCommands(): void {
  const document = useDocumentStore();
  const presets = usePresetStore();
  const ofCurrent = { menu: 'Edit', enabled: () => presets.current !== undefined } as const;
  useCommands([
    {
      id: 'preset.save',
      menu: 'Edit',
      title: 'Save knobs as a preset',
      showsPanel: true,
      enabled: () => Object.keys(document.effect.knobs ?? {}).length > 0,
      run: presets.save,
    },
    {
      id: 'preset.apply',
      menu: 'Edit',
      title: 'Apply preset',
      entries: () => presets.names.map((name) => ({ title: name, run: () => presets.apply(name) })),
    },
    { ...ofCurrent, id: 'preset.update', title: 'Update preset', run: presets.update },
    {
      ...ofCurrent,
      id: 'preset.rename',
      title: 'Rename preset',
      showsPanel: true,
      run: () => (presets.renaming = true),
    },
    { ...ofCurrent, id: 'preset.remove', title: 'Delete preset', run: presets.remove },
  ]);
}
