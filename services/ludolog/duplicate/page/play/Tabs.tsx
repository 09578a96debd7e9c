import { useState } from 'preact/hooks';
import { Choice } from '@webclient/ui/choices';
import { GuardedAids } from '../aids/GuardedAids';
import { NotOds } from '../front/NotOds';
import type { Stock } from '../rules/stock';
import { Standings } from '../table/Standings';
import { text } from '../text/text';
import { TurnMoves } from './Moves';
import { RemainingTab } from './RemainingTab';
import { ScoreTab, type Viewed } from './ScoreTab';
import type { Sitting } from './sitting';

type Tab = 'tops' | 'standings' | 'score' | 'remaining' | 'aids';

interface TabsProps {
  sitting: Sitting;
  stocks: Stock[];
  viewed: Viewed | null;
  onView: (viewed: Viewed | null) => void;
}

export function Tabs({ sitting, stocks, viewed, onView }: TabsProps) {
  const view = sitting.view.value;
  const { gameId, me } = sitting;
  const { status, turns, options, you } = view;
  const last = turns.length - 1;
  const reviewing = status !== 'thinking' && status !== 'choosing' && last >= 0;
  const tabs: Tab[] = ['score', 'remaining', 'aids'];
  if (options.table) tabs.unshift('standings');
  if (reviewing) tabs.unshift('tops');

  // Each phase has its own choice, so a list of words is back when the next rack is.
  const phase = status === 'finished' ? 'finished' : reviewing ? 'review' : 'thinking';
  const [chosen, setChosen] = useState<Partial<Record<typeof phase, Tab>>>({});
  const tab = chosen[phase] ?? (status === 'finished' && options.table ? 'standings' : tabs[0]);

  return (
    <section class="dup-tabs stack" aria-label={text().details}>
      <h2 class="spoken-only">{text().tabs[tab]}</h2>
      <Choice
        label={text().details}
        options={tabs}
        describe={(option) => text().tabs[option]}
        value={tab}
        onChange={(option) => {
          setChosen({ ...chosen, [phase]: option });
          onView(null);
        }}
      />
      {tab === 'tops' && (
        <>
          <p class="aside">
            {text().draw} <span class="dup-word">{turns[last].draw}</span>
          </p>
          <TurnMoves
            turn={turns[last]}
            result={you?.results[last]}
            shown={viewed?.move ?? turns[last].placed}
            onShow={(move) => onView({ index: last, move })}
          />
        </>
      )}
      {tab === 'standings' && <Standings {...{ gameId, view, me }} />}
      {tab === 'score' && <ScoreTab {...{ gameId, view, stocks, viewed, onView }} />}
      {tab === 'remaining' && <RemainingTab view={view} />}
      {tab === 'aids' && <GuardedAids sitting={sitting} />}
      <NotOds lexicon={view.lexicon.name} />
    </section>
  );
}
