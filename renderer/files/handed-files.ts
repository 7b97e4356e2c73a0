import { useGalleryStore } from '../gallery/gallery-store';
import { host } from '../host/host';
import { useTabsStore } from '../tabs/tabs-store';

/** Gives a tab to each file that the system asks the desktop app to open, as after a double click. */
export function openHandedFiles(): void {
  const gallery = useGalleryStore();
  const tabs = useTabsStore();
  window.sparkloomDesktop?.watchHandedFiles((path) => {
    gallery.isOpen = false;
    void tabs.open(() => host.openDroppedFile(path));
  });
}
