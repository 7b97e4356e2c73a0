<script setup lang="ts">
import { Image } from '@lucide/vue';
import { computed } from 'vue';
import { setTextureOption } from '#shared/document/edits/graph';
import { own } from '#shared/lookup';
import { useDocumentStore } from '../document/document-store';
import { useFilesStore } from '../files/files-store';

const props = defineProps<{ systemId: string; nodeId: string; name: string; value: string }>();
const document = useDocumentStore();
const files = useFilesStore();

const texture = computed(() => own(document.effect.textures, props.value));

async function choose(): Promise<void> {
  const { systemId, nodeId, name } = props;
  const file = await files.pickTexture();
  if (file !== undefined) document.apply(`Change ${name}`, setTextureOption(systemId, nodeId, name, file));
}
</script>

<template>
  <button
    type="button"
    class="field named"
    :aria-label="`Choose ${name}`"
    :title="texture?.file"
    @click="choose"
  >
    <Image class="hint" />
    <span class="truncate" :class="{ hint: value === '' }">{{ value || 'choose an image' }}</span>
  </button>
</template>
