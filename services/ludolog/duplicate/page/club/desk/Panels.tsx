import { useLayoutEffect, useState } from 'preact/hooks';
import { Choice } from '@webclient/ui/choices';
import { Bag } from '../../play/RemainingTab';
import { useStocks } from '../../play/stocks';
import { Standings } from '../../table/Standings';
import { text } from '../../text/text';
import { Players } from '../roster/Players';
import type { Roster } from '../roster/useRoster';
import { EveningPanel } from './control/EveningPanel';
import type { Prompt } from './slips/prompt';
import { SlipList } from './slips/SlipList';
import type { NameOf } from './slips/Worth';
import { deskText } from './text/text';

const PANELS = ['slips', 'standings', 'players', 'bag', 'evening'] as const;

interface PanelsProps {
  prompt: Prompt;
  roster: Roster;
  nameOf: NameOf;
}

export function Panels({ prompt, roster, nameOf }: PanelsProps) {
  const { game } = prompt.queue;
  const view = game.view.value;
  const { kept } = useStocks(view)[view.turns.length];
  // Until the first rack, the evening's panel has the place of the slips.
  const isWaiting = view.status === 'waiting';
  const hasSlips = view.turns.length > 0;
  const [panel, setPanel] = useState<(typeof PANELS)[number]>(hasSlips ? 'slips' : 'players');
  useLayoutEffect(() => {
    // The panel that is left may hold a name that is half typed.
    if (hasSlips && !document.activeElement?.closest('.desk-panels')) setPanel('slips');
  }, [hasSlips]);
  return (
    <section class="stack dup-tabs desk-panels">
      <Choice
        label={text().details}
        options={PANELS.filter((each) => each !== 'evening' || !isWaiting)}
        describe={(option) => deskText().panels[option]}
        value={panel}
        onChange={setPanel}
      />
      {panel === 'slips' && <SlipList {...{ prompt, nameOf }} />}
      {panel === 'standings' && <Standings view={view} gameId={game.gameId} me={game.me} />}
      {panel === 'players' && <Players game={game} />}
      {panel === 'bag' && <Bag view={view} out={view.rack ?? view.unplaced?.rack ?? kept} />}
      {panel === 'evening' && !isWaiting && <EveningPanel {...{ game, roster }} />}
    </section>
  );
}
