<script setup lang="ts">
import { SplitterGroup, SplitterPanel, SplitterResizeHandle } from 'reka-ui';
import { defineAsyncComponent, ref } from 'vue';
import { useCommands } from '../commands/command-store';
import GraphPanel from '../graph/GraphPanel.vue';
import InspectorPanel from '../inspector/InspectorPanel.vue';
import KnobsPanel from '../knobs/KnobsPanel.vue';
import LibraryPanel from '../library/LibraryPanel.vue';
import PreviewPanel from '../preview/PreviewPanel.vue';
import SystemsPanel from '../systems/SystemsPanel.vue';
import ProblemsPanel from './ProblemsPanel.vue';

// Monaco is ten times the size of the rest of the window.
const CodePanel = defineAsyncComponent(() => import('../code/CodePanel.vue'));
const codeShown = ref(false);

useCommands([
  {
    id: 'view.code',
    menu: 'View',
    title: () => (codeShown.value ? 'Hide generated code' : 'Show generated code'),
    keys: ['Mod+U'],
    run: () => (codeShown.value = !codeShown.value),
  },
]);
</script>

<template>
  <SplitterGroup direction="horizontal">
    <SplitterPanel size-unit="px" :default-size="216" :min-size="160">
      <SplitterGroup direction="vertical">
        <SplitterPanel :default-size="32" :min-size="15"><SystemsPanel /></SplitterPanel>
        <SplitterResizeHandle class="splitter" aria-label="Resize the systems" />
        <SplitterPanel :default-size="43" :min-size="10"><LibraryPanel /></SplitterPanel>
        <SplitterResizeHandle class="splitter" aria-label="Resize the library" />
        <SplitterPanel :min-size="10"><ProblemsPanel /></SplitterPanel>
      </SplitterGroup>
    </SplitterPanel>
    <SplitterResizeHandle class="splitter" aria-label="Resize the left column" />
    <SplitterPanel :min-size="25">
      <SplitterGroup direction="vertical">
        <SplitterPanel :default-size="50" :min-size="15"><PreviewPanel /></SplitterPanel>
        <SplitterResizeHandle class="splitter" aria-label="Resize the preview" />
        <SplitterPanel :min-size="15">
          <SplitterGroup direction="horizontal">
            <SplitterPanel :order="1" :min-size="20"><GraphPanel /></SplitterPanel>
            <template v-if="codeShown">
              <SplitterResizeHandle class="splitter" aria-label="Resize the code" />
              <SplitterPanel :order="2" :min-size="20"><CodePanel /></SplitterPanel>
            </template>
          </SplitterGroup>
        </SplitterPanel>
      </SplitterGroup>
    </SplitterPanel>
    <SplitterResizeHandle class="splitter" aria-label="Resize the right column" />
    <SplitterPanel size-unit="px" :default-size="312" :min-size="264">
      <SplitterGroup direction="vertical">
        <SplitterPanel :default-size="64" :min-size="15"><InspectorPanel /></SplitterPanel>
        <SplitterResizeHandle class="splitter" aria-label="Resize the inspector" />
        <SplitterPanel :min-size="15"><KnobsPanel /></SplitterPanel>
      </SplitterGroup>
    </SplitterPanel>
  </SplitterGroup>
</template>
