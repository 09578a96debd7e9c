/** The notices that follow a round. */

import { useEffect } from 'preact/hooks';
import { fetchGame } from '@webclient/api/games';
import { number } from '@webclient/i18n/format';
import { t } from '@webclient/i18n/shell';
import { to } from '@webclient/shell/router';
import { useAnswer } from '@webclient/ui/Await';
import { Proof } from '@webclient/ui/Proof';
import { Waiting } from '@webclient/ui/states';
import { useGrace } from '@webclient/ui/useGrace';
import { HEROES } from '../art/allies';
import { ENEMIES } from '../art/enemies';
import { Picture } from '../art/Picture';
import { SIGNS } from '../art/tokens';
import { MapPicture } from '../render/MapPicture';
import { text } from '../text/text';
import type { Profile } from '../wire/profile';
import { Sheet } from './Sheet';
import { Tally } from './Tally';
import type { Desk } from './useDesk';

const RANK_RETRY_MS = 1000;

function RoundProof({ roundId }: { roundId: string }) {
  const { got } = useAnswer(() => fetchGame(roundId), [roundId]);
  return got && <Proof gameId={roundId} seal={got.value} />;
}

/** What a first victory on a level opens. */
function Opening({ profile: { choice, stars, content } }: { profile: Profile }) {
  if (stars[choice.level - 1].some(Boolean)) return null;
  const next = content.levels.at(choice.level);
  if (!next) return <p class="td-lead">{text().campaignWon}</p>;
  return (
    <p class="td-next">
      <MapPicture place={next.id} map={next.map} />
      {text().nowOpen(text().places[next.id])}
    </p>
  );
}

export function Report({ profile, fire }: Desk) {
  const { result, round, colour } = profile;
  // A thumb may still be tapping where the trigger was.
  const settled = useGrace();
  if (!result || !round) return <Waiting />;
  const { outcome, stars } = result;
  const advice = outcome === 'victory' ? stars < 3 && text().moreStars : text().advice[outcome];
  return (
    <Sheet title={text().outcomes[outcome]} narrow>
      <div class="card stack td-notice">
        <Picture of={outcome === 'victory' ? HEROES[colour ?? 0][0] : ENEMIES.grunt[0]} />
        <Tally result={result} />
        {outcome === 'victory' && <Opening profile={profile} />}
        {advice && <p class="aside">{advice}</p>}
        <div class="cluster" inert={!settled}>
          <button class="button primary large" onClick={() => fire('t66', 't70', 't96')}>
            {text().onward}
          </button>
          <a class="button large" href={to.replay(round)}>
            {t().replay}
          </a>
        </div>
        <RoundProof roundId={round} />
      </div>
    </Sheet>
  );
}

export function Ranking({ refresh }: Desk) {
  useEffect(() => {
    refresh();
    const timer = setInterval(refresh, RANK_RETRY_MS);
    return () => clearInterval(timer);
  }, []);
  return <Waiting>{text().ranking}</Waiting>;
}

export function Rank({ profile: { new_record, best, rank }, fire }: Desk) {
  const oldRecord = best ? text().recordStands : text().noScore;
  const whyUnranked = best ? text().unranked : text().scoresFrom;
  return (
    <Sheet title={new_record ? text().newRecord : oldRecord} narrow>
      <div class="card stack td-notice">
        <Picture of={new_record ? SIGNS.star : SIGNS.noStar} />
        <p class="stopwatch">{number(best ?? 0)}</p>
        <p class="td-lead">{rank ? text().rankedAt(t().place(rank)) : whyUnranked}</p>
        <button class="button primary large" onClick={() => fire('t99')}>
          {text().onward}
        </button>
      </div>
    </Sheet>
  );
}
