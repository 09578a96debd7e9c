import { score } from '@webclient/i18n/format';
import type { Lock } from '../engine/notices';
import { SHAPES } from '../engine/pieces';
import { text } from '../text/text';

export const deservesCallout = (lock: Lock): boolean =>
  lock.cleared.length > 0 || lock.spin !== 'none';

export function Callout({ lock, classic }: { lock: Lock; classic: boolean }) {
  const { callouts } = text();
  const rows = lock.cleared.length;
  return (
    <div class="callout" data-rows={rows}>
      {lock.backToBack && <small class="back-to-back">{callouts.backToBack} </small>}
      {lock.spin !== 'none' && <span class="spin">{callouts[lock.spin](SHAPES[lock.shape])} </span>}
      {rows > 0 && <b>{callouts.rows[rows - 1]} </b>}
      {lock.perfect && <span class="perfect">{callouts.perfect} </span>}
      {lock.combo > 1 && <span class="combo">{callouts.combo(lock.combo - 1)} </span>}
      {lock.levelled && <span class="combo">{callouts.levelUp} </span>}
      {classic && <span class="gain">+{score(lock.points, 'tenths')}</span>}
    </div>
  );
}
