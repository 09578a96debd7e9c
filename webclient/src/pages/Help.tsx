import { t } from '../i18n/shell';
import { EachGame } from './EachGame';

export function HelpPage() {
  return (
    <div class="page">
      <h1>{t().help}</h1>
      <div class="columns">
        <EachGame part="Help" />
      </div>
    </div>
  );
}
