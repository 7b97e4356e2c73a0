/** Keys, native menus and drops reach the window past a modal dialog, so each has to ask. */
export const isModalOpen = (): boolean => document.querySelector('[aria-modal=true]') !== null;
