import '@fontsource-variable/inter';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import App from './App.vue';
import { loadPreferences } from './frame/remembered-preferences';
import './ui/tokens.css';
import './ui/base.css';
import { readToken } from './ui/tokens';

// A canvas is not redrawn when its font arrives, so the font comes first.
await document.fonts.load(`12px ${readToken('--font-ui')}`);
const app = createApp(App).use(createPinia());
// So do the preferences, or the panels would be seen to jump to their places.
await loadPreferences();
app.mount('#app');
