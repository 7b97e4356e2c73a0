import { useNotices } from '../ui/notices';

/** For a document that has only paths, where a drop gives only bytes. Left alone, a browser would open the file. */
export function refuseDroppedFiles(advice: string): (event: DragEvent) => void {
  return (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') useNotices().info(advice);
  };
}
