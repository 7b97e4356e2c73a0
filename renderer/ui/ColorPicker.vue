<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import { clamp } from '#shared/clamp';
import { type Literal, literalType, sameLiteral } from '#shared/document/values';
import { arrowMove } from './arrow-keys';
import { type BeginChange, changeOnce, changePart } from './change';
import { fromPicked, type PickedColor, toHex, toPicked } from './color';
import { followDrag } from './drag';
import NumberField from './NumberField.vue';
import SliderField from './SliderField.vue';
import TextField from './TextField.vue';

const props = defineProps<{ value: Literal; begin: BeginChange<Literal> }>();

// Held apart from the value, because a grey has no hue and the picker must not forget it on the way through.
const picked = shallowRef(toPicked(props.value));
watch(
  () => props.value,
  (value) => {
    if (!sameLiteral(value, fromPicked(picked.value))) picked.value = toPicked(value);
  },
);

const beginPick = changePart(
  () => props.begin(),
  (parts: Partial<PickedColor>) => {
    picked.value = { ...picked.value, ...parts };
    return fromPicked(picked.value);
  },
);
const beginPart = (part: keyof PickedColor): BeginChange<number> =>
  changePart(beginPick, (value) => ({ [part]: value }));
const opaque = computed(() => toHex(fromPicked({ ...picked.value, alpha: 1 })));

function pressArea(event: PointerEvent): void {
  if (event.button !== 0) return;
  const box = (event.currentTarget as Element).getBoundingClientRect();
  const change = beginPick();
  const move = (_: unknown, { clientX, clientY }: PointerEvent): void =>
    change.set({
      saturation: clamp((clientX - box.left) / box.width, 0, 1),
      brightness: clamp((box.bottom - clientY) / box.height, 0, 1),
    });
  followDrag(event, () => ({ ...change, move }), { slackPx: 0 });
}

function nudgeArea(event: KeyboardEvent): void {
  const [x, y] = arrowMove(event) ?? [];
  if (x === undefined || y === undefined) return;
  event.preventDefault();
  const { saturation, brightness } = picked.value;
  changeOnce(beginPick, { saturation: clamp(saturation + x, 0, 1), brightness: clamp(brightness + y, 0, 1) });
}

const withHash = (text: string): string => text.replace(/^#?/, '#');
const hexProblem = (text: string): string | undefined =>
  literalType(withHash(text))
    ? undefined
    : `"${text}" is not a colour. Type one such as #ff8800 or #ff880080.`;

function typeHex(text: string): void {
  changeOnce(beginPick, { ...toPicked(withHash(text)), intensity: picked.value.intensity });
}
</script>

<template>
  <div class="color-picker">
    <div
      class="area"
      role="slider"
      tabindex="0"
      aria-label="Saturation and brightness"
      :aria-valuenow="Math.round(picked.brightness * 100)"
      :aria-valuetext="`Saturation ${Math.round(picked.saturation * 100)}%, brightness ${Math.round(picked.brightness * 100)}%`"
      :style="{ backgroundColor: `hsl(${picked.hue} 100% 50%)` }"
      @keydown="nudgeArea"
      @pointerdown="pressArea"
    >
      <i :style="{ left: `${picked.saturation * 100}%`, bottom: `${picked.brightness * 100}%` }" />
    </div>
    <SliderField
      label="Hue"
      track="linear-gradient(to right in hsl longer hue, red, red)"
      :value="picked.hue"
      :min="0"
      :max="360"
      :begin="beginPart('hue')"
    />
    <SliderField
      label="Alpha"
      :track="`linear-gradient(to right, transparent, ${opaque}), var(--checker)`"
      :value="picked.alpha"
      :min="0"
      :max="1"
      :begin="beginPart('alpha')"
    />
    <div class="numbers">
      <span class="hint">Hex</span>
      <span class="hint">Alpha</span>
      <span class="hint" title="Above 1 the colour glows.">Intensity</span>
      <TextField label="Hex" :value="toHex(value)" :problem-with="hexProblem" @change="typeHex" />
      <NumberField label="Alpha" :value="picked.alpha" :min="0" :max="1" :begin="beginPart('alpha')" />
      <NumberField
        label="Intensity"
        unit="×"
        :value="picked.intensity"
        :min="1"
        :begin="beginPart('intensity')"
      />
    </div>
  </div>
</template>

<style scoped>
.color-picker {
  display: grid;
  gap: 6px;
  width: 228px;
}
.area {
  position: relative;
  height: 128px;
  border-radius: var(--radius);
  background-image: linear-gradient(transparent, black), linear-gradient(to right, white, transparent);
  outline-offset: 1px;
  cursor: crosshair;
  touch-action: none;
}
.area i {
  position: absolute;
  width: 12px;
  height: 12px;
  border: 2px solid white;
  border-radius: 50%;
  box-shadow: 0 0 2px black;
  translate: -50% 50%;
}
.numbers {
  display: grid;
  grid-template-columns: 88px 1fr 1fr;
  gap: 2px 4px;
}
</style>
