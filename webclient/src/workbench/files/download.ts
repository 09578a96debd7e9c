const LONGEST_FILE_NAME = 80;
const DOWNLOAD_MS = 60_000;

export function download(contents: string, name: string, extension: string): void {
  const stem = name.replace(/[^\p{L}\p{N} _-]+/gu, ' ').trim();
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([contents], { type: 'application/octet-stream' }));
  link.download = `${stem.slice(0, LONGEST_FILE_NAME) || 'net'}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}
