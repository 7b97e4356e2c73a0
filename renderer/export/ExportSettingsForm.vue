<script setup lang="ts">
import { FolderOpen } from '@lucide/vue';
import { DEFAULT_FPS, DEFAULT_LOOP_SEC, MAX_FPS } from '#shared/bake/bake-settings';
import { LIMITS } from '#shared/document/limits';
import { type BeginChange, changeDirectly } from '../ui/change';
import FormRow from '../ui/FormRow.vue';
import NumberField from '../ui/NumberField.vue';
import UiCheckbox from '../ui/UiCheckbox.vue';
import UiSelect from '../ui/UiSelect.vue';
import { type ExportForm, PLAYBACKS, useExportStore } from './export-store';

const TARGETS: Record<'grid' | 'frames', { title: string; help: string }> = {
  grid: { title: 'Grid sheet', help: 'every frame in one PNG' },
  frames: { title: 'Frames', help: 'one PNG a frame' },
};
const PLAYBACK_TITLES: Record<ExportForm['playback'], string> = {
  auto: 'Loop if the effect is endless',
  loop: 'Seamless loop',
  once: 'Play once from the start',
};

const store = useExportStore();
const { form } = store;

function change(name: 'widthPx' | 'heightPx' | 'fps' | 'frames'): BeginChange<number> {
  return changeDirectly(
    () => form[name],
    (value) => Object.assign(form, { [name]: value }),
  );
}
</script>

<template>
  <div class="settings">
    <FormRow label="Write">
      <div>
        <label v-for="({ title, help }, target) in TARGETS" :key="target" class="target">
          <UiCheckbox
            :model-value="form.targets[target] ?? false"
            @update:model-value="form.targets[target] = $event"
          />
          {{ title }} <span class="hint">{{ help }}</span>
        </label>
      </div>
    </FormRow>
    <FormRow label="Frame size" help="The effect is scaled to fit.">
      <NumberField
        label="Frame width"
        prefix="W"
        unit="px"
        whole
        :min="1"
        :max="LIMITS.imageSidePx"
        :value="form.widthPx"
        :begin="change('widthPx')"
      />
      <NumberField
        label="Frame height"
        prefix="H"
        unit="px"
        whole
        :min="1"
        :max="LIMITS.imageSidePx"
        :value="form.heightPx"
        :begin="change('heightPx')"
      />
    </FormRow>
    <FormRow label="Frame rate" help="Leave it empty to spread the length over the whole effect.">
      <NumberField
        label="Frame rate"
        unit="fps"
        :placeholder="form.frames === undefined ? String(DEFAULT_FPS) : 'To suit the length'"
        :min="1"
        :max="MAX_FPS"
        :value="form.fps"
        :begin="change('fps')"
        @clear="form.fps = undefined"
      />
    </FormRow>
    <FormRow label="Length" help="Leave it empty to follow the effect.">
      <NumberField
        label="Length"
        unit="frames"
        :placeholder="`To its end, or a ${DEFAULT_LOOP_SEC} s loop`"
        whole
        :min="1"
        :max="LIMITS.frames"
        :value="form.frames"
        :begin="change('frames')"
        @clear="form.frames = undefined"
      />
    </FormRow>
    <FormRow label="Playback">
      <UiSelect v-model="form.playback" label="Playback" :choices="PLAYBACKS" :titles="PLAYBACK_TITLES" />
    </FormRow>
    <FormRow label="Folder">
      <button
        type="button"
        class="field folder"
        aria-label="Choose folder"
        :title="store.folder"
        @click="store.pickFolder"
      >
        <span v-if="store.folder" class="path truncate"
          ><bdi>{{ store.folder }}</bdi></span
        >
        <span v-else class="hint">Choose…</span>
        <FolderOpen class="hint" />
      </button>
    </FormRow>
  </div>
</template>

<style scoped>
.settings {
  display: grid;
  gap: 8px;
}
.target {
  display: flex;
  align-items: center;
  gap: 8px;
  height: var(--control-height);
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
