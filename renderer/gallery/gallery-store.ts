import { defineStore } from 'pinia';
import { ref } from 'vue';

/** Whether the start screen is up. All else about it is loaded only then. */
export const useGalleryStore = defineStore('gallery', () => ({ isOpen: ref(false) }));
