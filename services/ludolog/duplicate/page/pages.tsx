/** The game's own pages, under `#/duplicate`. */

import { t } from '@webclient/i18n/shell';
import { route } from '@webclient/shell/router';
import { DeadEnd } from '@webclient/ui/states';
import { WordsPage } from './aids/WordsPage';
import { EveningForm } from './club/desk/EveningForm';
import { CodePage } from './club/hall/CodePage';
import { PrintPage } from './club/print/PrintPage';
import { ResultsPage } from './club/results/ResultsPage';
import { Hall } from './front/Hall';
import { Subpage } from './front/Subpage';
import { LexiconsPage } from './lexicons/LexiconsPage';
import { OfflinePage } from './offline/OfflinePage';
import { Analysis } from './study/Analysis';
import { SheetPage } from './study/SheetPage';
import './styles';
import { TableForm } from './table/TableForm';
import { text } from './text/text';

export function Pages() {
  const [, name = '', lexicon, number] = route.value.path;
  switch (name) {
    case '':
      return <Hall />;
    case 'table':
      return (
        <Subpage title={text().openTable} narrow>
          <section class="card">
            <TableForm />
          </section>
        </Subpage>
      );
    case 'evening':
      return <EveningForm />;
    case 'code':
      return <CodePage key={route.value.path[2]} given={route.value.path[2]} />;
    case 'print':
      return <PrintPage />;
    case 'results':
      return <ResultsPage key={route.value.path[2]} gameId={route.value.path[2] ?? ''} />;
    case 'sheet':
      return <SheetPage />;
    case 'analysis':
      return <Analysis />;
    case 'lexicons':
      return <LexiconsPage />;
    case 'words':
      return <WordsPage />;
    case 'offline':
      return <OfflinePage key={`${lexicon}/${number}`} lexicon={lexicon} number={Number(number)} />;
    default:
      return <DeadEnd>{t().noSuchPage}</DeadEnd>;
  }
}
