/** A moderator's buttons, wherever a player or a result is shown. Nobody else sees them. */
import { useState } from 'preact/hooks';
import { get } from '../api/http';
import { dateTime } from '../i18n/format';
import { LONGEST_NOTE } from '../people/Report';
import { lookUpAgain } from '../shell/names';
import { you } from '../shell/session';
import { Await, useAnswer } from '../ui/Await';
import { Select } from '../ui/choices';
import { Dialog } from '../ui/Dialog';
import { Field, Form } from '../ui/Form';
import { Icon } from '../ui/Icon';
import { ask } from '../ui/Question';
import { Problem } from '../ui/states';
import { useAction } from '../ui/useAction';
import { act, type Sanctions } from './api';
import { actsDone } from './openReports';
import { text } from './text';

const SPANS = [10, 60, 1440, 10_080, 43_200, 525_600] as const;

function Standing({ guest, moderator, banned, muted_until, banned_until }: Sanctions) {
  const { standing, mutedUntil, bannedUntil } = text();
  const facts = [
    guest && standing.guest,
    moderator && standing.moderator,
    banned && standing.banned,
    muted_until && mutedUntil(dateTime(muted_until)),
    banned_until && bannedUntil(dateTime(banned_until)),
  ];
  return (
    <p class="strong" role="status">
      {facts.filter(Boolean).join(' · ')}
    </p>
  );
}

function Sanctioning({ playerId: player_id }: { playerId: string }) {
  const answer = useAnswer(
    () => get<Sanctions>(`moderation/players/${player_id}`),
    [actsDone.value],
  );
  const [minutes, setMinutes] = useState<(typeof SPANS)[number]>(60);
  const [note, setNote] = useState('');
  const { run, busy, error } = useAction();
  const button = (type: 'mute' | 'unmute' | 'ban' | 'unban') => (
    <button
      key={type}
      class={type === 'ban' ? 'button danger' : 'button'}
      aria-busy={busy}
      onClick={({ detail: clicks }) =>
        clicks <= 1 && run(() => act(type, { player_id, minutes, note }))
      }
    >
      {text()[type]}
    </button>
  );
  async function rename({ name }: Record<string, string>): Promise<void> {
    await act('rename', { player_id, note, name: name.trim() || undefined });
    lookUpAgain(player_id);
  }
  return (
    <div class="stack roomy">
      <Select
        label={text().span}
        options={SPANS}
        describe={(option) => text().spans[option]}
        value={minutes}
        onChange={setMinutes}
      />
      <label class="field">
        <span>{text().note}</span>
        <input
          type="text"
          maxLength={LONGEST_NOTE}
          value={note}
          onInput={(event) => setNote(event.currentTarget.value)}
        />
      </label>
      <Await answer={answer}>
        {(sanctions) => (
          <>
            <div class="cluster">
              {button(sanctions.muted_until ? 'unmute' : 'mute')}
              {button(sanctions.banned_until ? 'unban' : 'ban')}
            </div>
            <Standing {...sanctions} />
          </>
        )}
      </Await>
      <Problem error={error} />
      <Form action={text().rename} onSubmit={rename}>
        <Field name="name" label={text().newName} autocomplete="off" optional />
      </Form>
    </div>
  );
}

export function ModerateButton({ playerId, name }: { playerId: string; name: string }) {
  const [open, setOpen] = useState(false);
  if (!you.value?.moderator || you.value.player_id === playerId) return null;
  return (
    <>
      <button class="button" onClick={() => setOpen(true)}>
        <Icon name="shield" />
        {text().moderate}
      </button>
      {open && (
        <Dialog title={text().moderatePlayer(name)} onClose={() => setOpen(false)}>
          <Sanctioning playerId={playerId} />
        </Dialog>
      )}
    </>
  );
}

export function VoidButton({ gameId }: { gameId: string }) {
  const { run, busy, error } = useAction();
  if (!you.value?.moderator) return null;
  async function voidResult(): Promise<void> {
    if (await ask({ action: text().voidResult, why: text().voidWhy }))
      await act('void', { game_id: gameId });
  }
  return (
    <>
      <button class="button danger" aria-busy={busy} onClick={() => run(voidResult)}>
        {text().void}
      </button>
      <Problem error={error} />
    </>
  );
}
