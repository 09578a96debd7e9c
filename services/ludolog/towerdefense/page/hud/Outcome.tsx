import type { Seal } from '@webclient/api/types';
import { t } from '@webclient/i18n/shell';
import { BackToTournament, useTournament } from '@webclient/room/tournament';
import { to } from '@webclient/shell/router';
import { Proof } from '@webclient/ui/Proof';
import { Curtain } from '@webclient/ui/Stage';
import { useGrace } from '@webclient/ui/useGrace';
import { Tally } from '../menus/Tally';
import { text } from '../text/text';
import type { Result } from '../wire/round';

/** The end of a round that no profile reports on. */
export function Outcome({
  roundId,
  result,
  seal,
}: {
  roundId: string;
  result: Result;
  seal: Seal;
}) {
  const tournament = useTournament();
  // A thumb may still be tapping where the trigger was.
  const settled = useGrace();
  return (
    <Curtain>
      <h2>{text().outcomes[result.outcome]}</h2>
      <Tally result={result} />
      <div class="stack" inert={!settled}>
        {tournament && <BackToTournament id={tournament} />}
        <a class={tournament ? 'button' : 'button primary'} href={to.replay(roundId)}>
          {t().replay}
        </a>
      </div>
      <Proof gameId={roundId} seal={seal} />
    </Curtain>
  );
}
