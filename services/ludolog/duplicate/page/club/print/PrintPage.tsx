import { useEffect, useState } from 'preact/hooks';
import { invitationTo } from '@webclient/api/invitations';
import { t } from '@webclient/i18n/shell';
import { cameFrom, noteInAddress, route } from '@webclient/shell/router';
import { server } from '@webclient/shell/session';
import { subject, useInTitle } from '@webclient/shell/title';
import { Await } from '@webclient/ui/Await';
import { Count, Select, Toggle } from '@webclient/ui/choices';
import { Icon } from '@webclient/ui/Icon';
import { DeadEnd, Waiting } from '@webclient/ui/states';
import { page, PRINTS } from '../../addresses';
import { useRoster } from '../roster/useRoster';
import { clubText } from '../text/text';
import { GameSheet } from './GameSheet';
import './paper.css';
import { Records } from './Records';
import { Slips } from './Slips';
import { printText } from './text/text';
import { useBooks, type Books, type Whose } from './useBooks';

const MOVES = { least: 1, usual: 24, most: 48 };

interface Printed {
  gameId: string;
  code: string | null;
  what: (typeof PRINTS)[number];
}

interface PreviewProps extends Printed {
  books: Books;
  isCurrent: boolean;
  choose: (whose: Whose) => void;
}

/** The click that brings the window forward also has the game read again, so printing waits. */
function PrintButton({ isReady }: { isReady: boolean }) {
  const [isAsked, setAsked] = useState(false);
  useEffect(() => {
    if (!isAsked || !isReady) return;
    setAsked(false);
    print();
  }, [isAsked, isReady]);
  return (
    <button class="button primary" aria-busy={isAsked} onClick={() => setAsked(true)}>
      {printText().print}
    </button>
  );
}

function Preview({ gameId, code, what, books, isCurrent, choose }: PreviewProps) {
  const { outline, book, whose } = books;
  const words = printText();
  const roster = useRoster(gameId, { standings: outline.standings, invitation: code });
  const [isNumbered, setNumbered] = useState(false);
  const [moves, setMoves] = useState(MOVES.usual);
  const title = roster.title || clubText().evening;
  // Browsers name the PDF after it.
  useInTitle(subject, `${title} · ${words.prints[what]}`);

  const seats = [...outline.standings].sort((a, b) => a.table - b.table);
  const chosen = seats.filter(({ table, player_id, left }) =>
    whose === 'all' ? !player_id && !left : table === whose,
  );
  const describe = (it: Whose) =>
    it === 'all'
      ? words.everyone[what === 'slips' ? what : 'records']
      : `${it} · ${roster.nameOf(seats.find(({ table }) => table === it) ?? seats[0])}`;
  return (
    <>
      <div class="dup-print-options">
        {what === 'slips' && (
          <Toggle label={words.numbered} value={isNumbered} onChange={setNumbered} />
        )}
        {(what === 'records' || (what === 'slips' && isNumbered)) && (
          <Select<Whose>
            label={t().player}
            options={['all', ...seats.map(({ table }) => table)]}
            {...{ value: whose, onChange: choose, describe }}
          />
        )}
        {what === 'slips' && isNumbered && (
          <Count
            label={words.movesEach}
            {...{ value: moves, onChange: setMoves, min: MOVES.least, max: MOVES.most }}
          />
        )}
        <PrintButton isReady={isCurrent && roster.isLoaded} />
      </div>
      {what === 'slips' && !isNumbered && <p class="aside">{words.copies}</p>}
      <div class="dup-paper">
        {what === 'slips' && <Slips seats={isNumbered ? chosen : null} {...{ moves, roster }} />}
        {what === 'sheet' && <GameSheet {...{ title, book, roster }} />}
        {what === 'records' && <Records {...{ title, book, roster }} players={seats.length} />}
      </div>
    </>
  );
}

function whoseAsked(): Whose | null {
  const asked = route.value.query.get('table');
  return asked === 'all' ? asked : Number(asked) || null;
}

function Print(printed: Printed) {
  const { gameId, code, what } = printed;
  const [asked, setAsked] = useState(whoseAsked);
  const { answer, isCurrent } = useBooks(gameId, code, asked, what === 'records');
  function choose(whose: Whose): void {
    setAsked(whose);
    noteInAddress({ table: whose });
  }
  return (
    <div class="page">
      <div class="cluster">
        <a class="icon-button" href={cameFrom()} aria-label={t().back} title={t().back}>
          <Icon name="back" />
        </a>
        <h1>{printText().prints[what]}</h1>
      </div>
      <nav class="cluster" aria-label={printText().print}>
        {PRINTS.filter((it) => it !== what).map((it) => (
          <a key={it} class="button" href={page.print(gameId, code, it)}>
            {printText().prints[it]}
          </a>
        ))}
      </nav>
      <Await answer={answer}>
        {(books) => <Preview {...printed} {...{ books, isCurrent, choose }} />}
      </Await>
    </div>
  );
}

export function PrintPage() {
  const { path, query } = route.value;
  const [, , gameId, name] = path;
  const what = PRINTS.find((it) => it === name);
  if (!gameId || !what) return <DeadEnd>{t().noSuchPage}</DeadEnd>;
  // Whose record comes first depends on who is signed in.
  if (!server.value) return <Waiting />;
  const code = query.get('code') ?? invitationTo(gameId) ?? null;
  return <Print key={`${gameId} ${what} ${query}`} {...{ gameId, code, what }} />;
}
