<script setup lang="ts">
import { FolderOpen } from '@lucide/vue';
import { computed } from 'vue';
import { DEFAULT_TARGETS, TARGET_NAMES, type TargetName } from '#shared/bake/targets/names';
import { DEFAULT_PAGE_PX, type Pack } from '#shared/pack/pack';
import { TARGETS } from '#shared/pack/targets';
import { type BeginChange, changeOnce } from '../ui/change';
import FormRow from '../ui/FormRow.vue';
import UiCheckbox from '../ui/UiCheckbox.vue';
import PairField from './PairField.vue';

export type Output = Pick<Pack, 'targets' | 'pageSize' | 'zip'>;

const props = defineProps<{
  output: Output;
  begin: <Key extends keyof Output>(key: Key) => BeginChange<Output[Key]>;
  folder: string | undefined;
}>();
defineEmits<{ pickFolder: [] }>();

const chosen = computed(() => props.output.targets ?? DEFAULT_TARGETS);

function choose(target: TargetName, isWanted: boolean): void {
  const others = chosen.value.filter((name) => name !== target);
  changeOnce(props.begin('targets'), isWanted ? [...others, target] : others);
}
</script>

<template>
  <div class="output">
    <div class="targets" role="group" aria-label="Targets">
      <label v-for="name in TARGET_NAMES" :key="name">
        <UiCheckbox :model-value="chosen.includes(name)" @update:model-value="choose(name, $event)" />
        <span class="truncate">{{ TARGETS[name].title }}</span>
      </label>
    </div>
    <FormRow label="Page" help="The size of the atlas pages that clips share.">
      <PairField
        label="Page"
        kind="size"
        :value="output.pageSize ?? DEFAULT_PAGE_PX"
        :fallback="DEFAULT_PAGE_PX"
        :begin="begin('pageSize')"
      />
    </FormRow>
    <FormRow label="Folder">
      <button
        type="button"
        class="field folder"
        aria-label="Choose folder"
        :title="folder"
        @click="$emit('pickFolder')"
      >
        <span v-if="folder" class="path truncate"
          ><bdi>{{ folder }}</bdi></span
        >
        <span v-else class="hint">Choose…</span>
        <FolderOpen class="hint" />
      </button>
    </FormRow>
    <FormRow label="Zip">
      <label>
        <UiCheckbox
          :model-value="output.zip ?? false"
          @update:model-value="changeOnce(begin('zip'), $event || undefined)"
        />
        Also as one archive
      </label>
    </FormRow>
  </div>
</template>

<style scoped>
.output {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
  --label-width: 40px;
}
.targets {
  display: grid;
  grid-template-columns: auto auto;
  column-gap: 6px;
  margin-bottom: 4px;
}
label {
  display: flex;
  align-items: center;
  gap: 7px;
  height: var(--control-height);
}
label input {
  flex: none;
}
.folder {
  display: flex;
  flex: 1;
  align-items: center;
  justify-content: space-between;
  gap: 8px;
}
/* A long path loses its start, which says least. */
.path {
  direction: rtl;
}
</style>
