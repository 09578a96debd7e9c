import { IconButton } from '@webclient/ui/Icon';
import { text } from '../../text/text';
import { hallText } from './text/text';
import { VOICE_KEY, type Voice } from './useVoice';

function toggleFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else void document.documentElement.requestFullscreen();
}

export function Tools({ voice: { state, hasFailed, toggle } }: { voice: Voice }) {
  return (
    <>
      {state !== 'missing' && (
        <button
          class={state === 'asleep' ? 'button primary' : 'button'}
          aria-keyshortcuts={VOICE_KEY}
          onClick={toggle}
        >
          {hallText().voice[state === 'on' && hasFailed ? 'failed' : state]}
        </button>
      )}
      {document.fullscreenEnabled && (
        <IconButton icon="expand" label={text().fullScreen} onClick={toggleFullScreen} />
      )}
    </>
  );
}
