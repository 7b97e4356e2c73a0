<script setup lang="ts">
import { computed } from 'vue';
import { setEmitterChoice } from '#shared/document/edits/systems';
import { PATH_PLAYS, PATH_SHAPES, type System } from '#shared/document/schema';
import { EMITTER_DEFAULTS, settingsOf } from '#shared/document/settings';
import type { Vec2 } from '#shared/document/values';
import { splineThrough } from '#shared/geometry/spline';
import { useDocumentStore } from '../document/document-store';
import FormRow from '../ui/FormRow.vue';
import PointsField from '../ui/PointsField.vue';
import UiCheckbox from '../ui/UiCheckbox.vue';
import EmitterChoiceRow from './EmitterChoiceRow.vue';
import EmitterSettingRows from './EmitterSettingRows.vue';
import InspectorSection from './InspectorSection.vue';

const props = defineProps<{ system: System }>();
const document = useDocumentStore();

const emitter = computed(() => ({ ...EMITTER_DEFAULTS, ...props.system.emitter }));
const closed = computed({
  get: () => emitter.value.pathClosed,
  set: (isClosed) => document.apply('Change path', setEmitterChoice(props.system.id, 'pathClosed', isClosed)),
});
const beginPoints = document.changeWith('Change path', (points: readonly Vec2[]) =>
  setEmitterChoice(props.system.id, 'pathPoints', points),
);
</script>

<template>
  <InspectorSection title="Emitter path">
    <EmitterChoiceRow
      :system="system"
      name="path"
      label="Path"
      help="The emitter rides this around its position."
      :choices="PATH_SHAPES"
    />
    <template v-if="emitter.path === 'spline'">
      <PointsField
        label="Path points"
        :value="emitter.pathPoints"
        :begin="beginPoints"
        :trace="(points) => splineThrough(points, closed)"
      />
      <FormRow label="Closed" help="Joins the last point to the first.">
        <UiCheckbox v-model="closed" aria-label="Closed" />
      </FormRow>
    </template>
    <EmitterChoiceRow
      v-if="emitter.path !== 'none'"
      :system="system"
      name="pathPlay"
      label="At its end"
      help="Loop starts again, pingpong turns back, and once stays there."
      :choices="PATH_PLAYS"
    />
    <EmitterSettingRows :system-id="system.id" :settings="settingsOf(system.emitter).path" />
  </InspectorSection>
</template>
