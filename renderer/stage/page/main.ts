import '@fontsource-variable/inter';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import '../../ui/tokens.css';
import '../../ui/base.css';
import StagePage from './StagePage.vue';

createApp(StagePage).use(createPinia()).mount('#app');
