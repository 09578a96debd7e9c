import { useEffect, useState } from 'preact/hooks';
import { route } from '../../shell/router';
import { playSound } from '../../shell/sound';
import { summons, useInTitle } from '../../shell/title';
import { Problem } from '../../ui/states';
import { useAction } from '../../ui/useAction';
import type { Bulletin } from '../api';
import { Countdown } from '../Countdown';
import type { LiveTournament } from '../live';
import { text } from '../text/text';
import { Toast } from './Toast';

const CHIME = [0.5, 0, 587, 0.005, 0.1, 0.3, 0, 1, 0, 0, 293, 0.09];

export function CheckInCall({ live, bulletin }: { live: LiveTournament; bulletin: Bulletin }) {
  const [dismissed, setDismissed] = useState(false);
  const { run, error } = useAction();
  useEffect(() => playSound(CHIME), []);
  useInTitle(summons, dismissed ? null : text().checkInIsOpen);
  const [page, id, part] = route.value.path;
  if (dismissed || (page === 'tournament' && id === live.id && !part)) return null;
  return (
    <Toast
      bulletin={bulletin}
      action={text().checkIn}
      onAct={() => run(() => live.command({ type: 'check_in' }))}
      onDismiss={() => setDismissed(true)}
    >
      <p>
        {text().checkInIsOpen}.{' '}
        <Countdown live={live} until={bulletin.terms.starts_at} say={text().startsIn} />
      </p>
      <Problem error={error} />
    </Toast>
  );
}
