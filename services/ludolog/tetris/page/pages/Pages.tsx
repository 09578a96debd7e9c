import { t } from '@webclient/i18n/shell';
import { route } from '@webclient/shell/router';
import { Stage } from '@webclient/ui/Stage';
import { DeadEnd } from '@webclient/ui/states';
import { Practice } from '../table';
import { text } from '../text/text';

export function Pages() {
  if (route.value.path[1] !== 'zen') return <DeadEnd>{t().noSuchPage}</DeadEnd>;
  return (
    <Stage title={text().modes.zen}>
      <Practice />
    </Stage>
  );
}
