import { useSignalEffect } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { isBuiltIn } from '../games/registry';
import { isProjector } from '../games/watching';
import { language } from '../i18n/catalogue';
import { t } from '../i18n/shell';
import { AccountPage } from '../pages/Account';
import { GamePage, ReplayPage } from '../pages/Game';
import { HelpPage } from '../pages/Help';
import { HomePage } from '../pages/Home';
import { LeaderboardsPage } from '../pages/Leaderboards';
import { LobbyPage } from '../lobby/Lobby';
import { NetsPage } from '../pages/Nets';
import { OwnPage } from '../pages/OwnPage';
import { AuditPage, ModerationPage, PeoplePage, PlayerPage, RoomPage } from '../pages/lazy';
import { SeriesPage, TournamentFormPage, TournamentPage, TournamentsPage } from '../pages/lazy';
import { MeetingPage, OwnMeetingsPage } from '../pages/lazy';
import { RedeemPage } from '../pages/Redeem';
import { QueuePage } from '../pages/Queue';
import { SettingsPage } from '../pages/Settings';
import { YourGamesPage } from '../pages/YourGames';
import { Challenges } from '../people/Challenges';
import { keepListening } from '../people/news';
import { SigningWarnings } from '../signing/Warnings';
import { Await, useAnswer, type Answer } from '../ui/Await';
import { keepFocusWithin } from '../ui/focus';
import { QuestionDialog } from '../ui/Question';
import { DeadEnd } from '../ui/states';
import { BanBanner } from './BanBanner';
import { ClockBanner } from './ClockBanner';
import { Header } from './Header';
import { NameDialog } from './NameForm';
import { offline, renewClient } from './offline';
import { TournamentCalls } from './ownTournaments';
import { preferences } from './preferences';
import { refreshReceipt } from './receipt';
import { ReceiptWarning } from './ReceiptWarning';
import { route } from './router';
import { refreshSession, server, you } from './session';
import { subject, summons } from './title';

const TITLES = new Map<string, keyof ReturnType<typeof t>>([
  ['boards', 'leaderboards'],
  ['yours', 'yourGames'],
  ...(
    [
      'lobby',
      'tournaments',
      'help',
      'settings',
      'replay',
      'player',
      'audit',
      'nets',
      'people',
      'moderation',
    ] as const
  ).map((page) => [page, page] as const),
]);

function titleOf(page: string): string {
  const key = TITLES.get(page);
  const title = subject.value ?? (key && (t()[key] as string));
  return [summons.value, title, 'Ludolog'].filter(Boolean).join(' · ');
}

function Page() {
  const [page, id = '', action, code] = route.value.path;
  useEffect(() => void scrollTo(0, 0), [page]);
  switch (page) {
    case '':
      return <HomePage />;
    case 'yours':
      return <YourGamesPage />;
    case 'lobby':
      return <LobbyPage />;
    case 'boards':
      return <LeaderboardsPage asked={id} />;
    case 'player':
      return <PlayerPage key={id} playerId={id} />;
    case 'game':
      return <GamePage key={id} gameId={id} invited={action === 'join'} code={code} />;
    case 'room':
      return <RoomPage key={id} roomId={id} wish={action} />;
    case 'tournaments':
      return id === 'new' ? <TournamentFormPage /> : <TournamentsPage />;
    case 'tournament':
      if (action === 'amend') return <TournamentFormPage key={id} amended={id} />;
      return <TournamentPage key={id} id={id} />;
    case 'events':
      return id ? <MeetingPage key={id} id={id} /> : <OwnMeetingsPage />;
    case 'series':
      return <SeriesPage key={id} id={id} />;
    case 'people':
      return <PeoplePage />;
    case 'moderation':
      return <ModerationPage />;
    case 'redeem':
      return <RedeemPage key={id} code={id} />;
    case 'queue':
      return <QueuePage key={id} queue={id} />;
    case 'replay':
      return <ReplayPage key={id} gameId={id} />;
    case 'account':
      return <AccountPage />;
    case 'settings':
      return <SettingsPage />;
    case 'audit':
      return <AuditPage />;
    case 'nets':
      return <NetsPage />;
    case 'help':
      return <HelpPage />;
    default:
      return <DeadEnd>{t().noSuchPage}</DeadEnd>;
  }
}

function Unreached({ session }: { session: Answer<void> }) {
  const { home } = offline.value;
  return (
    <>
      <Await answer={session}>{() => null}</Await>
      {home && (
        <p class="state waiting">
          <a href={home}>{t().playOffline}</a>
        </p>
      )}
    </>
  );
}

/** Counts the accounts that have left, so that no page keeps what it held for one of them. */
function useDepartures(): number {
  const player = you.value?.player_id;
  const seen = useRef({ player, departures: 0 }).current;
  if (seen.player && seen.player !== player) seen.departures++;
  seen.player = player;
  return seen.departures;
}

export function App() {
  const session = useAnswer(refreshSession, []);
  const [page] = route.value.path;
  const departures = useDepartures();
  const reached = server.value !== null;
  useEffect(() => void refreshReceipt(), []);
  useEffect(() => void (reached && renewClient()), [reached]);
  useEffect(keepListening, []);
  useEffect(() => keepFocusWithin(document.body), []);
  useSignalEffect(() => {
    document.documentElement.dataset.theme = preferences.value.theme;
    document.documentElement.lang = language.value;
    document.title = titleOf(route.value.path[0]);
  });
  return (
    <>
      <ClockBanner />
      <Header />
      <main tabIndex={-1} key={departures}>
        <ReceiptWarning />
        <SigningWarnings page={page} />
        <BanBanner />
        {isBuiltIn(page) ? (
          <OwnPage kind={page} />
        ) : reached ? (
          <Page />
        ) : (
          <Unreached session={session} />
        )}
      </main>
      {!isProjector() && <TournamentCalls />}
      {!isProjector() && <Challenges />}
      <NameDialog />
      <QuestionDialog />
    </>
  );
}
