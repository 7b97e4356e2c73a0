import { readonly, shallowRef } from 'vue';

const isHidden = shallowRef(document.visibilityState === 'hidden');
document.addEventListener('visibilitychange', () => (isHidden.value = document.visibilityState === 'hidden'));
window.sparkloomDesktop?.watchHidden((hidden) => (isHidden.value = hidden));

/** Nobody can see the window. The app's page is still given frames then, so whatever plays has to stop itself. */
export const isWindowHidden = readonly(isHidden);
