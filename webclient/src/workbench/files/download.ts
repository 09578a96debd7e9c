import { saveFile } from '../../ui/saveFile';

const LONGEST_FILE_NAME = 80;

export function download(contents: string, name: string, extension: string): void {
  const stem = name.replace(/[^\p{L}\p{N} _-]+/gu, ' ').trim();
  saveFile(contents, `${stem.slice(0, LONGEST_FILE_NAME) || 'net'}.${extension}`);
}
