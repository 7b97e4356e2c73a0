import { defineStore } from 'pinia';
import { shallowRef } from 'vue';

export interface Notice {
  readonly severity: 'info' | 'note' | 'error';
  readonly message: string;
}

const INFO_SHOWN_MS = 4000;
const MOST_SHOWN = 4;

/** Short messages over the window. News goes away by itself; a note or an error stays until it is dismissed. */
export const useNotices = defineStore('notices', () => {
  const shown = shallowRef<readonly Notice[]>([]);

  function dismiss(notice: Notice): void {
    shown.value = shown.value.filter((other) => other !== notice);
  }

  function show(notice: Notice): void {
    const others = shown.value.filter(({ message }) => message !== notice.message);
    shown.value = [...others, notice].slice(-MOST_SHOWN);
  }

  function info(message: string): void {
    const notice: Notice = { severity: 'info', message };
    show(notice);
    setTimeout(() => dismiss(notice), INFO_SHOWN_MS);
  }

  function note(message: string): void {
    show({ severity: 'note', message });
  }

  function error(message: string): void {
    show({ severity: 'error', message });
  }

  return { shown, info, note, error, dismiss };
});
