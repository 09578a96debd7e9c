import { Empty, Problem, Waiting } from '@webclient/ui/states';
import { useAction } from '@webclient/ui/useAction';
import { useState } from 'preact/hooks';
import type { ServedGame } from '../../play/servedGame';
import { AddForm } from './AddForm';
import { askToErase } from './erasing';
import { Search } from './fields';
import { Import } from './Import';
import { takeOver } from './moving';
import './roster.css';
import { SeatDialog } from './SeatDialog';
import { likelyPairs, matches, seatsOf, type Seat } from './seats';
import { rosterText } from './text/text';
import { TitleForm } from './TitleForm';
import { useRoster } from './useRoster';

const FEWEST_TO_SEARCH = 12;

function Line({ seat, onOpen }: { seat: Seat; onOpen?: () => void }) {
  const words = rosterText();
  const [first, last] = seat.moves;
  const facts = [
    seat.category,
    seat.club,
    seat.player_id && words.onPhone,
    first > 1 && words.fromMove(first),
    last !== null && words.untilMove(last),
  ];
  return (
    <li>
      <button disabled={!onOpen} onClick={onOpen}>
        <b>{seat.table}</b>{' '}
        <span>
          <bdi>{seat.shownName}</bdi> <span class="aside">{facts.filter(Boolean).join(' · ')}</span>
        </span>
      </button>
    </li>
  );
}

function Suggestions({ game, seats }: { game: ServedGame; seats: Seat[] }) {
  const words = rosterText();
  const [declined, setDeclined] = useState<number[]>([]);
  const { run, busy, error } = useAction();
  const pairs = likelyPairs(seats).filter(([phone]) => !declined.includes(phone.seat));
  return (
    <>
      {pairs.map(([phone, paper]) => (
        <div key={phone.seat} class="dup-roster-pair cluster">
          <p>{words.likelyPair(phone.shownName, phone.table, paper.table)}</p>
          <button
            class="button"
            aria-busy={busy}
            // The second half of a double click may fall on the next suggestion.
            onClick={({ detail }) => detail <= 1 && run(() => takeOver(game, phone, paper))}
          >
            {words.seatAt(paper.table)}
          </button>
          <button class="button" onClick={() => setDeclined([...declined, phone.seat])}>
            {words.isAnother}
          </button>
        </div>
      ))}
      <Problem error={error} />
    </>
  );
}

/** Correctors add players and set their attendance. The rest is the arbiter's. */
export function Players({ game }: { game: ServedGame }) {
  const words = rosterText();
  const view = game.view.value;
  const roster = useRoster(game.gameId, view);
  const seats = seatsOf(view, roster);
  const [search, setSearch] = useState('');
  const [openSeat, setOpenSeat] = useState<number | null>(null);
  const [isImporting, setImporting] = useState(false);
  const { run, error } = useAction();
  if (!roster.isLoaded) return <Waiting />;

  const isArbiter = view.host === game.me;
  const mayAct = view.status !== 'finished' && (isArbiter || view.correctors.includes(game.me));
  const open = mayAct && seats.find((it) => it.seat === openSeat);
  const canSearch = seats.length >= FEWEST_TO_SEARCH;
  const shown = seats.filter(
    (it) => !canSearch || matches(search, it.table, it.shownName, it.category, it.club),
  );
  return (
    <div class="stack dup-roster">
      {mayAct && <AddForm game={game} seats={seats} />}
      {mayAct && isArbiter && <Suggestions game={game} seats={seats} />}
      <div class="spread">
        <h3>{words.count(seats.length)}</h3>
        {mayAct && (
          <button class="button" onClick={() => setImporting(true)}>
            {words.importPlayers}
          </button>
        )}
      </div>
      {canSearch && <Search value={search} onChange={setSearch} />}
      {shown.length ? (
        <ul class="dup-roster-list" aria-label={words.players}>
          {shown.map((it) => (
            <Line
              key={it.seat}
              seat={it}
              onOpen={mayAct ? () => setOpenSeat(it.seat) : undefined}
            />
          ))}
        </ul>
      ) : (
        <Empty>{seats.length ? words.noMatch : words.nobodyYet}</Empty>
      )}
      <p class="aside">{view.invitation ? words.whoSeesPrivate : words.whoSeesPublic}</p>
      {isArbiter && (
        <details>
          <summary>{words.titleAndNames}</summary>
          <div class="stack">
            <TitleForm gameId={game.gameId} title={roster.title} />
            <Problem error={error} />
            <button class="button danger" onClick={() => run(() => askToErase(game.gameId))}>
              {words.eraseAll}
            </button>
          </div>
        </details>
      )}
      {mayAct && isImporting && <Import {...{ game, seats }} onClose={() => setImporting(false)} />}
      {open && (
        <SeatDialog
          key={open.seat}
          {...{ game, seats, isArbiter }}
          seat={open}
          // A removal's last answer can come when another player's dialog is open.
          onClose={() => setOpenSeat((shown) => (shown === open.seat ? null : shown))}
        />
      )}
    </div>
  );
}
