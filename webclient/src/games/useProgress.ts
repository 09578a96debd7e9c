import { useEffect } from 'preact/hooks';
import type { PictureProps, Progress } from './game';

/** For a game's `Picture`. `progress` is null until the first snapshot. */
export function useProgress(
  { onProgress }: PictureProps,
  progress: Progress | null,
  isRefused: boolean,
): void {
  useEffect(() => {
    if (isRefused) onProgress(null);
    else if (progress) onProgress(progress);
  }, [JSON.stringify(progress), isRefused]);
}
