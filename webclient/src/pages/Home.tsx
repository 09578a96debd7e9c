import { t } from '../i18n/shell';
import { EachGame } from './EachGame';

export function HomePage() {
  return (
    <div class="page">
      <EachGame part="Launcher" />
      <p class="aside promise">{t().promise}</p>
    </div>
  );
}
