import { Refusal } from '@webclient/api/http';
import { dateTime } from '@webclient/i18n/format';
import { Await, useAnswer } from '@webclient/ui/Await';
import { Dialog } from '@webclient/ui/Dialog';
import { Problem } from '@webclient/ui/states';
import { useAction } from '@webclient/ui/useAction';
import { useState } from 'preact/hooks';
import type { ServedGame } from '../../play/servedGame';
import { listNote } from '../lists/text/text';
import { clubText } from '../text/text';
import { fetchRecentTables, fetchResults, readMembers } from './api';
import { Preview, type Listed } from './Preview';
import type { Seat } from './seats';
import { rosterText } from './text/text';
import { FIRST_PHONE_TABLE, LARGEST_LIST } from './wire';

/** The preview finds these itself, among those who are ticked. */
const DOUBTS = ['name_twice', 'table_twice'];

async function fromList(list: Blob): Promise<Listed> {
  if (list.size > LARGEST_LIST) {
    throw new Refusal('too_large', '', { reason: 'body_too_large', most: String(LARGEST_LIST) });
  }
  const { members, notes } = await readMembers(list);
  return {
    candidates: members.map((member) => ({ ...member, isPresent: true })),
    notes: notes.filter((note) => !DOUBTS.includes(note.reason)).map(listNote),
  };
}

/** Those who came only by phone will join by themselves again. */
async function fromTable(gameId: string): Promise<Listed> {
  const { standings } = await fetchResults(gameId);
  const people = standings.filter((it) => it.name).sort((one, other) => one.table - other.table);
  const candidates = people.map(({ name, category, club, table, player_id }) => {
    const isPresent = !player_id || table < FIRST_PHONE_TABLE;
    return { name, category, club, table: isPresent ? table : null, isPresent };
  });
  return { candidates, notes: [] };
}

function Sources({ gameId, onListed }: { gameId: string; onListed: (listed: Listed) => void }) {
  const words = rosterText();
  const recent = useAnswer(fetchRecentTables, []);
  const [pasted, setPasted] = useState('');
  const { run, busy, error } = useAction();
  const read = (source: () => Promise<Listed>) => run(() => source().then(onListed));

  function readFile({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.[0];
    // Emptied, so that the same file can be chosen again once it is mended.
    if (file) read(() => fromList(file).finally(() => (input.value = '')));
  }

  return (
    <>
      <p class="aside">{words.listWhy}</p>
      <label class="field">
        <span>{words.chooseFile}</span>
        <input type="file" onChange={readFile} />
      </label>
      <label class="field">
        <span>{words.orPaste}</span>
        <textarea
          rows={4}
          value={pasted}
          spellcheck={false}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
      </label>
      <Problem error={error} />
      <button
        class="button primary"
        aria-busy={busy}
        disabled={!pasted.trim()}
        onClick={() => read(() => fromList(new Blob([pasted])))}
      >
        {words.readList}
      </button>
      <Await answer={recent}>
        {({ tables }) => {
          const earlier = tables.filter((it) => it.game_id !== gameId);
          return (
            earlier.length > 0 && (
              <>
                <h3>{words.fromEarlier}</h3>
                {earlier.map(({ game_id, title, time, names }) => (
                  <button
                    key={game_id}
                    class="button dup-roster-earlier"
                    onClick={() => read(() => fromTable(game_id))}
                  >
                    <bdi>{title || clubText().evening}</bdi>{' '}
                    <span class="aside">{`${dateTime(time)} · ${words.count(names)}`}</span>
                  </button>
                ))}
              </>
            )
          );
        }}
      </Await>
    </>
  );
}

interface ImportProps {
  game: ServedGame;
  seats: Seat[];
  onClose: () => void;
}

export function Import({ game, seats, onClose }: ImportProps) {
  const [listed, setListed] = useState<Listed | null>(null);
  return (
    <Dialog title={rosterText().importPlayers} onClose={onClose}>
      <div class="stack roomy dup-roster-import">
        {listed ? (
          <Preview {...{ game, seats, listed }} onDone={onClose} />
        ) : (
          <Sources gameId={game.gameId} onListed={setListed} />
        )}
      </div>
    </Dialog>
  );
}
