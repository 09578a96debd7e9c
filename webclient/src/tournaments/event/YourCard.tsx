/** The visitor's own place in the tournament: who is next, when, and what they can do. */

import type { ComponentChildren } from 'preact';
import { fetchGame, sendCommand } from '../../api/games';
import { apiUrl } from '../../api/http';
import { invitationTo, keepInvitation } from '../../api/invitations';
import type { GameStatus } from '../../api/types';
import { zonedTime } from '../../i18n/format';
import { t } from '../../i18n/shell';
import { route } from '../../shell/router';
import { ensureNamed } from '../../shell/session';
import { Icon } from '../../ui/Icon';
import { ask } from '../../ui/Question';
import { Problem } from '../../ui/states';
import { useAction } from '../../ui/useAction';
import { useGrace } from '../../ui/useGrace';
import { pathOf } from '../api';
import { isFull, nextMatchOf, prospectOf, type Prospect } from '../prospect';
import { text } from '../text/text';
import { useIsPast } from '../useIsPast';
import { Attempts } from './Attempts';
import { useShowing, type Showing } from './context';
import { Between, NextMatch } from './NextMatch';

const invitationOf = (id: string) => route.value.query.get('invitation') ?? invitationTo(id);

async function enter({ live }: Showing): Promise<void> {
  const invitation = invitationOf(live.id);
  if (await ensureNamed()) await live.command({ type: 'enter', invitation });
  // Someone who takes their entry back needs it again.
  keepInvitation(live.id, invitation);
}

/** It spares the opponent the wait. A game that has begun may still be finished. */
async function leaveIfWaiting(game: string): Promise<void> {
  const { view } = await fetchGame<{ status: GameStatus }>(game);
  if (view.status === 'waiting') await sendCommand(game, { type: 'leave' });
}

async function withdraw({ live, bulletin, me }: Showing): Promise<void> {
  const hasBegun = bulletin.status !== 'scheduled';
  if (hasBegun && !(await ask({ action: text().withdraw, why: text().withdrawWhy }))) return;
  await live.command({ type: 'withdraw' });
  const match = me === null ? null : nextMatchOf(live.bulletin.peek() ?? bulletin, me);
  // If this is lost or refused, the grace time ends the match.
  if (match?.game && match.players.length > 1) await leaveIfWaiting(match.game).catch(() => null);
}

function Saying({ prospect }: { prospect: Prospect }): ComponentChildren {
  const { bulletin } = useShowing();
  const words = text().you;
  switch (prospect.is) {
    case 'outside':
      return <b>{isFull(bulletin) ? words.full : words.outside}</b>;
    case 'matched':
      return <NextMatch match={prospect.match} />;
    case 'between':
      return <Between />;
    case 'contesting':
      return <Attempts {...prospect} />;
    case 'placed':
      return <b>{words.placed(t().place(prospect.place), bulletin.status === 'finished')}</b>;
    case 'entered':
    case 'checked_in':
      return (
        <div>
          <b>{words[prospect.is]}</b>
          <p class="aside">
            {prospect.is === 'entered' && bulletin.check_in_at
              ? words.checkInFrom(zonedTime(bulletin.check_in_at))
              : words.willBeCalled}
          </p>
        </div>
      );
    default:
      return <b>{words[prospect.is]}</b>;
  }
}

export function YourCard() {
  const showing = useShowing();
  const { live, bulletin, me, presides } = showing;
  const { run, busy, error } = useAction();
  useIsPast(live, bulletin.check_in_at);
  const prospect = prospectOf(bulletin, me, live.now());
  // The second half of a double click must not fall on the button that undoes the first.
  const settled = useGrace(prospect.is);
  const isScheduled = bulletin.status === 'scheduled';
  const endsAt = bulletin.stages.length === 1 ? bulletin.stages[0].ends_at : null;
  const takesLatecomers = !useIsPast(live, endsAt) && !!endsAt && bulletin.status === 'playing';
  const takesEntries = (isScheduled || takesLatecomers) && !bulletin.terms.bots;
  if (prospect.is === 'cancelled' || (prospect.is === 'outside' && !takesEntries)) return null;

  const isInvited =
    !bulletin.terms.by_invitation ||
    presides ||
    prospect.is === 'absent' ||
    !!invitationOf(live.id);
  const mayEnter =
    prospect.is === 'withdrawn'
      ? bulletin.status === 'playing'
      : takesEntries &&
        isInvited &&
        !isFull(bulletin) &&
        ['outside', 'absent'].includes(prospect.is);
  const isIn = ['entered', 'due_to_check_in', 'checked_in', 'matched', 'between', 'contesting'];
  const mayWithdraw =
    isIn.includes(prospect.is) && bulletin.entrants[me ?? 0].status !== 'withdrawn';
  const act = (label: string, work: () => Promise<void>, look = 'button primary large') => (
    <button
      key={label}
      class={look}
      aria-busy={busy}
      onClick={({ detail: clicks }) => clicks <= 1 && run(work)}
    >
      {label}
    </button>
  );
  return (
    <section class="card stack your-part" aria-label={text().yourPart} data-prospect={prospect.is}>
      <div class="spread">
        <div class="spread your-prospect" aria-live="polite">
          {prospect.is === 'outside' && !isInvited ? (
            <b>{text().you.uninvited}</b>
          ) : (
            <Saying prospect={prospect} />
          )}
          {mayEnter &&
            act(prospect.is === 'withdrawn' ? text().comeBack : text().enter, () => enter(showing))}
          {prospect.is === 'due_to_check_in' &&
            act(text().checkIn, () => live.command({ type: 'check_in' }))}
        </div>
        <div class="cluster">
          {isScheduled && (
            <a class="button" href={apiUrl(`${pathOf(live.id)}/calendar`).href} download>
              <Icon name="calendar" />
              {text().addToCalendar}
            </a>
          )}
          {mayWithdraw && (
            <button class="button" disabled={!settled} onClick={() => run(() => withdraw(showing))}>
              {text().withdraw}
            </button>
          )}
        </div>
      </div>
      <Problem error={error} />
    </section>
  );
}
