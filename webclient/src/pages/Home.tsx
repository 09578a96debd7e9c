import { t } from '../i18n/shell';
import { EachGame } from './EachGame';
import { NetsLauncher } from './NetsLauncher';
import { YourGames } from './YourGames';

export function HomePage() {
  return (
    <div class="page">
      <YourGames />
      <EachGame part="Launcher" />
      <NetsLauncher />
      <p class="aside promise">{t().promise}</p>
    </div>
  );
}
