<script setup lang="ts">
import { fieldText } from './scene/field-text';
import type { Rect } from './scene/geometry';
import { HEADER_HEIGHT_PX, NODE_WIDTH_PX, type Port, type SceneNode } from './scene/scene';

// The canvas's fallback content: what it draws, in words for a screen reader and with places for a script.
defineProps<{ nodes: readonly SceneNode[] }>();

const spell = ({ x, y, width, height }: Rect): string => [x, y, width, height].join();
const wireOf = ({ source }: Port): string | undefined => source && `${source.node}.${source.port}`;
</script>

<template>
  <ul>
    <li
      v-for="node in nodes"
      :key="node.id"
      v-memo="[node]"
      :aria-current="node.selected"
      :data-node="node.id"
      :data-kind="node.kind"
      :data-at="node.at.join()"
      :data-rect="[0, 0, NODE_WIDTH_PX, node.height].join()"
    >
      <p data-title :data-rect="[0, 0, NODE_WIDTH_PX, HEADER_HEIGHT_PX].join()">
        {{ node.title }} ({{ node.id }}){{ node.bypassed ? ', bypassed' : '' }}
      </p>
      <p
        v-for="port in node.ports"
        :key="`${port.side} ${port.name}`"
        :[`data-${port.side}`]="port.name"
        :data-type="port.type"
        :data-from="wireOf(port)"
        :data-rect="[...port.center, 0, 0].join()"
      >
        {{ port.side }} {{ port.name }} {{ port.type }} {{ port.source && `from ${wireOf(port)}` }}
      </p>
      <p v-for="(field, index) in node.fields" :key="index">
        {{ field.label }}
        <span :data-field="field.name" :data-rect="spell(field.rect)">
          {{ fieldText(field) }} {{ field.kind === 'number' ? field.unit : '' }}
        </span>
      </p>
    </li>
  </ul>
</template>
