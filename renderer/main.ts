import '@fontsource-variable/inter';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import App from './App.vue';
import { loadPreferences } from './frame/remembered-preferences';
import './ui/tokens.css';
import './ui/base.css';
import { readToken } from './ui/tokens';

const app = createApp(App).use(createPinia());
await Promise.all([
  // A canvas is not redrawn when its font arrives, so the font comes first.
  document.fonts.load(`12px ${readToken('--font-ui')}`),
  // So do the preferences, or the panels would be seen to jump to their places.
  loadPreferences(),
]);
app.mount('#app');
