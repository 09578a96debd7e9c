import { Problem } from '@webclient/ui/states';
import { useAction } from '@webclient/ui/useAction';
import { useState } from 'preact/hooks';
import type { ServedGame } from '../../play/servedGame';
import { LAST_TABLE } from '../wire';
import { addPlayers } from './addPlayer';
import { NumberField, Search } from './fields';
import { plan, type Candidate, type Doubt, type Row } from './plan';
import { comingMove, matches, type Seat } from './seats';
import { rosterText } from './text/text';
import { LAST_MOVE, MOST_PLAYERS } from './wire';

export interface Listed {
  candidates: Candidate[];
  /** About the lines that give no member. */
  notes: string[];
}

function inWords(doubt: Doubt): string {
  const { doubts } = rosterText();
  if (doubt.kind === 'name_seated') return doubts.name_seated(doubt.table);
  return 'name' in doubt ? doubts[doubt.kind](doubt.name) : doubts[doubt.kind];
}

function Line({ row, onChange }: { row: Row; onChange: (changes: Partial<Candidate>) => void }) {
  const words = rosterText();
  const { name, category, club, table, isPresent, seatedAt, goesTo, doubt } = row;
  const isOfName = doubt?.kind.startsWith('name');
  return (
    <li>
      <label class="toggle">
        <input
          type="checkbox"
          checked={isPresent && !seatedAt}
          disabled={!!seatedAt}
          onChange={() => onChange({ isPresent: !isPresent })}
        />
        <span>
          <bdi>{name}</bdi>{' '}
          <span class="aside">{[category, club].filter(Boolean).join(' · ')}</span>
        </span>
      </label>
      {seatedAt ? (
        <span class="badge">{words.alreadyAt(seatedAt)}</span>
      ) : (
        <NumberField
          label={words.tableOf(name)}
          value={table}
          placeholder={String(goesTo ?? '')}
          max={LAST_TABLE}
          onChange={(table) => onChange({ table })}
        />
      )}
      {doubt && (
        <div class="problem cluster">
          {inWords(doubt)}
          <button
            class="button"
            onClick={() => onChange(isOfName ? { isAnother: true } : { table: null })}
          >
            {isOfName ? words.isAnother : words.giveFreeTable}
          </button>
          <button class="button" onClick={() => onChange({ isPresent: false })}>
            {words.leaveOut}
          </button>
        </div>
      )}
    </li>
  );
}

interface PreviewProps {
  game: ServedGame;
  seats: Seat[];
  listed: Listed;
  onDone: () => void;
}

/** Nobody is added while a doubt stands. */
export function Preview({ game, seats, listed, onDone }: PreviewProps) {
  const words = rosterText();
  const [candidates, setCandidates] = useState(listed.candidates);
  const [search, setSearch] = useState('');
  const [first, setFirst] = useState<number | null>(null);
  const { run, busy, error } = useAction();

  const rows = plan(candidates, seats);
  const coming = rows.flatMap((row) => (row.goesTo ? [{ ...row, table: row.goesTo }] : []));
  const doubts = rows.filter((row) => row.doubt).length;
  const isTooMany = new Set([...seats, ...coming].map((it) => it.table)).size > MOST_PLAYERS;
  const isShown = (row: Candidate) => matches(search, row.table, row.name, row.category, row.club);
  const change = (changes: Partial<Candidate>, isMeant: (it: Candidate, at: number) => boolean) =>
    setCandidates((all) => all.map((it, at) => (isMeant(it, at) ? { ...it, ...changes } : it)));
  const move = comingMove(game.view.value);

  function goToDoubt({ currentTarget }: { currentTarget: HTMLElement }): void {
    setSearch('');
    const dialog = currentTarget.closest('dialog');
    setTimeout(() => dialog?.querySelector<HTMLElement>('li .problem button')?.focus());
  }

  return (
    <>
      {listed.notes.length > 0 && (
        <ul class="dup-notes aside" aria-label={words.notes}>
          {listed.notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
      <p>{words.tickPresent}</p>
      <div class="dup-roster-fields">
        <Search value={search} onChange={setSearch} />
        <button class="button" onClick={() => change({ isPresent: true }, isShown)}>
          {words.all}
        </button>
        <button class="button" onClick={() => change({ isPresent: false }, isShown)}>
          {words.none}
        </button>
      </div>
      <ul class="dup-roster-preview" aria-label={words.members}>
        {rows.map(
          (row, line) =>
            isShown(row) && (
              <Line key={line} row={row} onChange={(it) => change(it, (_, at) => at === line)} />
            ),
        )}
      </ul>
      <div class="dup-roster-foot">
        <Problem error={error} />
        {isTooMany && <p class="problem">{words.full(MOST_PLAYERS)}</p>}
        <div class="dup-roster-fields">
          {move > 1 && (
            <NumberField
              label={words.firstMove}
              value={first}
              placeholder={String(move)}
              max={LAST_MOVE}
              onChange={setFirst}
            />
          )}
          {doubts ? (
            <button class="button" onClick={goToDoubt}>
              {words.toSettle(doubts)}
            </button>
          ) : (
            <button
              class="button primary"
              aria-busy={busy}
              disabled={!coming.length || isTooMany}
              onClick={() => run(() => addPlayers(game, coming, first ?? undefined).then(onDone))}
            >
              {words.addPlayers(coming.length)}
            </button>
          )}
        </div>
      </div>
    </>
  );
}
