<script setup lang="ts">
import { SplitterGroup, SplitterPanel, SplitterResizeHandle } from 'reka-ui';
import AnimationsPanel from './AnimationsPanel.vue';
import FrameListPanel from './FrameListPanel.vue';
import FramePanel from './FramePanel.vue';
import PackingPanel from './PackingPanel.vue';
import PagePanel from './PagePanel.vue';
import SliceDialog from './SliceDialog.vue';
import { useSourcesStore } from './sources-store';

const sources = useSourcesStore();
</script>

<template>
  <SplitterGroup direction="horizontal">
    <SplitterPanel size-unit="px" :default-size="248" :min-size="190"><FrameListPanel /></SplitterPanel>
    <SplitterResizeHandle class="splitter" aria-label="Resize the frames" />
    <SplitterPanel :min-size="25">
      <SplitterGroup direction="vertical">
        <SplitterPanel :default-size="70" :min-size="20"><PagePanel /></SplitterPanel>
        <SplitterResizeHandle class="splitter" aria-label="Resize the page" />
        <SplitterPanel :min-size="15"><AnimationsPanel /></SplitterPanel>
      </SplitterGroup>
    </SplitterPanel>
    <SplitterResizeHandle class="splitter" aria-label="Resize the settings" />
    <SplitterPanel size-unit="px" :default-size="296" :min-size="264">
      <SplitterGroup direction="vertical">
        <SplitterPanel :default-size="50" :min-size="15"><FramePanel /></SplitterPanel>
        <SplitterResizeHandle class="splitter" aria-label="Resize the frame" />
        <SplitterPanel :min-size="15"><PackingPanel /></SplitterPanel>
      </SplitterGroup>
    </SplitterPanel>
  </SplitterGroup>
  <SliceDialog v-if="sources.sheet" v-bind="sources.sheet" @close="sources.sheet = undefined" />
</template>
