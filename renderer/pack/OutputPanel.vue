<script setup lang="ts">
import { type PackEdit, setPackField } from '#shared/pack/edits';
import type { Pack } from '#shared/pack/pack';
import OutputForm, { type Output } from '../export/OutputForm.vue';
import type { BeginChange } from '../ui/change';
import FormRow from '../ui/FormRow.vue';
import TextField from '../ui/TextField.vue';
import UiPanel from '../ui/UiPanel.vue';
import { usePackExportStore } from './pack-export-store';
import { usePackFilesStore } from './pack-files-store';
import { usePackStore } from './pack-store';

const pack = usePackStore();
const files = usePackFilesStore();
const exporting = usePackExportStore();

const begin = <Key extends keyof Output>(key: Key): BeginChange<Pack[Key]> =>
  pack.changeWith('Change output', (value: Pack[Key]): PackEdit => setPackField(key, value));
</script>

<template>
  <UiPanel title="Output">
    <div class="form">
      <OutputForm
        :output="pack.current"
        :begin="begin"
        :folder="exporting.folder"
        @pick-folder="exporting.pickFolder"
      />
      <FormRow label="Name" help="What the shared pages, the archive and the contact sheet are called.">
        <TextField
          label="Pack name"
          :placeholder="files.baseName"
          :value="pack.current.name ?? ''"
          @change="pack.apply('Rename pack', setPackField('name', $event || undefined))"
        />
      </FormRow>
    </div>
  </UiPanel>
</template>

<style scoped>
.form {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
  padding: 6px 12px 10px;
  --label-width: 40px;
}
</style>
