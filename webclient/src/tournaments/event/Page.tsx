import { useEffect, useState } from 'preact/hooks';
import { loadGames, type Games } from '../../games/registry';
import { noteEntry } from '../../shell/ownTournaments';
import { route, to } from '../../shell/router';
import { you } from '../../shell/session';
import { subject, useInTitle } from '../../shell/title';
import { Await, useAnswer } from '../../ui/Await';
import type { Bulletin } from '../api';
import { Controls } from '../desk/Controls';
import { Desk } from '../desk/Desk';
import { useTournament, type LiveTournament } from '../live';
import { entrantOf, hasEnded } from '../prospect';
import { text } from '../text/text';
import { titleOf } from '../text/wording';
import '../tournaments.css';
import { numberAsked, ShowingContext, useShowing } from './context';
import { Entrants } from './Entrants';
import { Finder } from './Finder';
import { Head } from './Head';
import './matches.css';
import { MatchDialog } from './MatchDialog';
import { Proof } from './Proof';
import { Rulings } from './Rulings';
import { StageView } from './StageView';
import { Podium, Standings } from './Standings';
import { Terms } from './Terms';
import { YourCard } from './YourCard';

function Tabs() {
  const { bulletin, presides } = useShowing();
  const stages = bulletin.stages.map((_, index) => ({
    tab: String(index + 1),
    name: text().formats[bulletin.terms.stages[index].format],
    view: <StageView key={index} stage={index + 1} />,
  }));
  const tabs = [
    ...stages,
    bulletin.standings && { tab: 'standings', name: text().standings, view: <Standings /> },
    { tab: 'players', name: text().players, view: <Entrants /> },
    presides && { tab: 'desk', name: text().desk, view: <Desk /> },
  ].filter((tab) => !!tab);
  const { query } = route.value;
  const shown = tabs.find(({ tab }) => tab === query.get('tab')) ?? stages.at(-1) ?? tabs[0];
  const kept = { invitation: query.get('invitation') ?? undefined };
  const link = (tab: string, find?: number) =>
    to.tournament(bulletin.tournament_id, { ...kept, tab, find });
  return (
    <div class="stack">
      <div class="spread tournament-parts">
        {tabs.length > 1 && (
          <nav class="tabs" aria-label={text().parts}>
            {tabs.map(({ tab, name }) => (
              <a key={tab} href={link(tab)} aria-current={tab === shown.tab}>
                {name}
              </a>
            ))}
          </nav>
        )}
        {shown.tab !== 'desk' && <Finder link={(entrant) => link(shown.tab, entrant)} />}
      </div>
      {shown.view}
    </div>
  );
}

function Event({
  live,
  bulletin,
  games,
}: {
  live: LiveTournament;
  bulletin: Bulletin;
  games: Games;
}) {
  const [opened, openMatch] = useState<string | null>(null);
  const player = you.value?.player_id;
  const me = entrantOf(bulletin, player);
  const presides = !hasEnded(bulletin) && !!player && bulletin.organisers.includes(player);
  const sought = numberAsked('find', 0, bulletin.entrants.length - 1);
  const match = bulletin.matches.find(({ id }) => id === opened);
  useInTitle(subject, titleOf(bulletin));
  useEffect(() => {
    if (player && me !== null && !hasEnded(bulletin)) noteEntry(player, live.id);
  }, [player, me]);
  return (
    <ShowingContext value={{ live, bulletin, games, me, sought, presides, openMatch }}>
      <div class="page tournament">
        <Head />
        {presides && <Controls />}
        <Podium />
        <YourCard />
        <div class={bulletin.stages.length ? 'stack' : 'lobby'}>
          <Tabs />
          <div class="columns tournament-notes">
            <Terms />
            <div class="stack">
              <Rulings />
              <Proof />
            </div>
          </div>
        </div>
      </div>
      {match && <MatchDialog key={match.id} match={match} onClose={() => openMatch(null)} />}
    </ShowingContext>
  );
}

export function Page({ id }: { id: string }) {
  const live = useTournament(id);
  return (
    <Await answer={useAnswer(loadGames, [])}>{(games) => <Loaded {...{ live, games }} />}</Await>
  );
}

function Loaded({ live, games }: { live: LiveTournament; games: Games }) {
  return (
    <Await answer={live.answer}>{(bulletin) => <Event {...{ live, bulletin, games }} />}</Await>
  );
}
