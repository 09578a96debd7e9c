import { apiUrl } from '@webclient/api/http';
import { invitationTo, keepInvitation } from '@webclient/api/invitations';
import { language } from '@webclient/i18n/catalogue';
import { dateTime, number } from '@webclient/i18n/format';
import { t } from '@webclient/i18n/shell';
import { route, to } from '@webclient/shell/router';
import { publicLink, you } from '@webclient/shell/session';
import { subject, useInTitle } from '@webclient/shell/title';
import { AddToEvent } from '@webclient/tournaments/meetings/AddToEvent';
import { Await } from '@webclient/ui/Await';
import { CopyField } from '@webclient/ui/Invitation';
import { Empty } from '@webclient/ui/states';
import { useEffect, useState } from 'preact/hooks';
import { page } from '../../addresses';
import { Word } from '../../board/Tile';
import { EliotDownload } from '../../study/EliotDownload';
import { lexiconName } from '../../text/figures';
import { text } from '../../text/text';
import { resultsPath } from '../roster/api';
import '../roster/roster.css';
import { rosterText } from '../roster/text/text';
import { clubText } from '../text/text';
import type { Scorebook } from '../wire';
import { ForArbiter, ForModerator, NameForm } from './Keeping';
import { Ranking } from './Ranking';
import { Record } from './Record';
import './results.css';
import { resultsText } from './text/text';
import { useResults, type Evening } from './useResults';

function Turns({ turns }: Pick<Scorebook, 'turns'>) {
  const words = resultsText();
  if (!turns.length) return <Empty>{words.noMoves}</Empty>;
  return (
    <table class="dup-table dup-results-turns" aria-label={words.moves}>
      <thead>
        <tr>
          <th>{words.move}</th>
          <th>{text().drawAndTop}</th>
          <th class="figure">{words.points}</th>
          <th class="figure">{words.finders}</th>
        </tr>
      </thead>
      <tbody>
        {turns.map(({ draw, placed, top, finders }, at) => (
          <tr key={at}>
            <th scope="row">{at + 1}</th>
            <td>
              <div class="aside" translate={false}>
                {draw}
              </div>
              <Word word={placed.word} /> {placed.coord}
            </td>
            <td class="figure strong">{top}</td>
            <td class="figure">{finders}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Sharing({ gameId, results: { invitation, status }, book: { turns, formula } }: Evening) {
  const words = resultsText();
  const isRunning = status === 'provisional';
  const csv = { invitation: invitation ?? undefined, format: 'csv', language: language.value };
  return (
    <section class="card stack">
      <h2>{words.share}</h2>
      <CopyField label={words.link} value={publicLink(page.results(gameId, invitation))} />
      <p class="aside">
        {words.linkWhy} {isRunning && <strong>{words.linkIsWayIn}</strong>}
      </p>
      <div class="cluster">
        <a class="button" href={apiUrl(resultsPath(gameId), csv).href} download>
          {words.csv}
        </a>
        <a class="button" href={page.print(gameId, invitation, 'sheet')}>
          {words.printSheet}
        </a>
        <a class="button" href={page.print(gameId, invitation, 'records')}>
          {words.printRecords}
        </a>
        <EliotDownload gameId={gameId} view={{ turns, options: { formula }, invitation }} />
        {isRunning ? (
          <a class="button" href={page.watch(gameId, invitation)}>
            {words.toTable}
          </a>
        ) : (
          <>
            <a class="button" href={to.replay(gameId)}>
              {t().replay}
            </a>
            <a class="button" href={to.records(gameId)}>
              {t().audit}
            </a>
          </>
        )}
      </div>
    </section>
  );
}

function Shown({ evening, refresh }: { evening: Evening; refresh: () => Promise<void> }) {
  const words = resultsText();
  const { gameId, results, book } = evening;
  const { began, status, standings, invitation } = results;
  const [openSeat, setOpenSeat] = useState<number | null>(null);
  const open = standings.find((it) => it.seat === openSeat);
  const title = results.title || clubText().evening;
  const isArbiter = you.value?.player_id === results.arbiter;
  const isOfficial = isArbiter || evening.book.correctors.includes(you.value?.player_id ?? '');
  useInTitle(subject, title);
  useEffect(() => void keepInvitation(gameId, invitation), [gameId, invitation]);
  const facts = [
    began && dateTime(began),
    rosterText().count(standings.length),
    words.played(results.moves, number(results.tops)),
    lexiconName(book.lexicon.name),
    book.formula !== 'normal' && text().formulas[book.formula],
  ];
  return (
    <>
      <header class="dup-results-head">
        <h1>
          <bdi>{title}</bdi>
        </h1>
        <p>
          <span class="badge">{words.statuses[status]}</span>{' '}
          {facts.filter(Boolean).join('\u00a0· ')}
        </p>
        {status === 'provisional' && <p class="aside">{words.provisionalWhy}</p>}
      </header>
      <div class="dup-results">
        <section class="card stack">
          <h2>{words.standings}</h2>
          <Ranking results={results} onOpen={setOpenSeat} />
        </section>
        <div class="stack">
          <Sharing {...evening} />
          {isOfficial && <AddToEvent gameId={gameId} />}
          {isArbiter && <ForArbiter {...{ evening, refresh }} />}
          {!isArbiter && you.value?.moderator && <ForModerator {...{ evening, refresh }} />}
          <section class="card stack">
            <h2>{words.moves}</h2>
            <Turns turns={book.turns} />
          </section>
        </div>
      </div>
      {open && (
        <Record evening={evening} placing={open} onClose={() => setOpenSeat(null)}>
          {isArbiter && <NameForm {...{ evening, refresh }} placing={open} />}
        </Record>
      )}
    </>
  );
}

/** It needs no account, and is the link to share. */
export function ResultsPage({ gameId }: { gameId: string }) {
  const [kept] = useState(() => invitationTo(gameId) ?? null);
  const [answer, refresh] = useResults(gameId, route.value.query.get('code') ?? kept);
  return (
    <div class="page">
      <Await answer={answer}>{(evening) => <Shown {...{ evening, refresh }} />}</Await>
    </div>
  );
}
