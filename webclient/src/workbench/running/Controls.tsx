import { t } from '../../i18n/shell';
import { IconButton } from '../../ui/Icon';
import { text } from '../text/text';
import { enabled, playing, run, stopAtStep } from './runner';

function toggle(way: 'sequence' | 'chance'): void {
  const starting = playing.value !== way;
  const { fired, sequence } = run.value;
  if (starting && way === 'sequence' && fired === sequence.length) stopAtStep(0);
  playing.value = starting ? way : null;
}

export function Controls() {
  const { fired, sequence } = run.value;
  const replaying = playing.value === 'sequence';
  return (
    <div class="run-controls">
      <IconButton
        icon="first"
        label={text().restart}
        disabled={!fired}
        onClick={() => stopAtStep(0)}
      />
      <button class="button" disabled={!fired} onClick={() => stopAtStep(fired - 1)}>
        {text().rollBack}
      </button>
      <IconButton
        icon="forward"
        label={text().stepOn}
        disabled={fired === sequence.length}
        onClick={() => stopAtStep(fired + 1)}
      />
      <IconButton
        icon={replaying ? 'pause' : 'play'}
        label={replaying ? t().pause : text().playSequence}
        disabled={!sequence.length}
        onClick={() => toggle('sequence')}
      />
      <button class="button" disabled={!enabled.value.length} onClick={() => toggle('chance')}>
        {playing.value === 'chance' ? text().stop : text().atRandom}
      </button>
    </div>
  );
}
