/** Hands a file to the browser's own downloads, which need no host. */
export function download(fileName: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = fileName;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** The one way to keep work when the host has gone. */
export const downloadText = (fileName: string, text: string): void =>
  download(fileName, new Blob([text], { type: 'application/octet-stream' }));
