import '@fontsource-variable/inter';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import App from './App.vue';
import './ui/tokens.css';
import './ui/base.css';
import { readToken } from './ui/tokens';

// A canvas is not redrawn when its font arrives, so the font comes first.
await document.fonts.load(`12px ${readToken('--font-ui')}`);
createApp(App).use(createPinia()).mount('#app');
