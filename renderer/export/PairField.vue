<script setup lang="ts">
import type { Vec2 } from '#shared/document/values';
import { type BeginChange, changeOnce, changePart } from '../ui/change';
import NumberField from '../ui/NumberField.vue';
import { SIDE_LIMITS } from './setting-fields';

const props = defineProps<{
  label: string;
  kind: 'size' | 'share';
  value: Vec2 | undefined;
  /** Gives the other number, when one is typed into an empty pair. */
  fallback: Vec2;
  begin: BeginChange<Vec2 | undefined>;
}>();

const KINDS = {
  size: { axes: { W: 'width', H: 'height' }, limits: SIDE_LIMITS },
  share: { axes: { x: 'x', y: 'y' }, limits: { typicalSize: 0.5 } },
};

const beginAxis = (axis: number): BeginChange<number> =>
  changePart(props.begin, (part): Vec2 => {
    const [x, y] = props.value ?? props.fallback;
    return axis === 0 ? [part, y] : [x, part];
  });
</script>

<template>
  <NumberField
    v-for="(name, prefix, axis) in KINDS[kind].axes"
    :key="prefix"
    v-bind="KINDS[kind].limits"
    class="half"
    placeholder="Auto"
    :label="`${label} ${name}`"
    :prefix="prefix"
    :value="value?.[axis]"
    :begin="beginAxis(axis)"
    @clear="changeOnce(begin, undefined)"
  />
</template>

<style scoped>
.half {
  gap: 3px;
  padding: 0 5px;
}
</style>
