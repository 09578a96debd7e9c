import { t } from '../i18n/shell';
import { EachGame } from './EachGame';
import { NetsLauncher } from './NetsLauncher';
import { TournamentsLauncher, YourTournaments } from './TournamentsLauncher';
import { YourGames } from './YourGames';

export function HomePage() {
  return (
    <div class="page">
      <YourGames />
      <YourTournaments />
      <EachGame part="Launcher" />
      <TournamentsLauncher />
      <NetsLauncher />
      <p class="aside promise">{t().promise}</p>
    </div>
  );
}
