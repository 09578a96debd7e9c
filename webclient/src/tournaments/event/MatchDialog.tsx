import { t } from '../../i18n/shell';
import { to } from '../../shell/router';
import { Dialog } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import type { Match } from '../api';
import { MatchRuling } from '../desk/MatchRuling';
import { text } from '../text/text';
import { matchName } from '../text/wording';
import { useShowing } from './context';
import { Sides, useLiveAddress } from './MatchBox';

export function MatchDialog({ match, onClose }: { match: Match; onClose: () => void }) {
  const { bulletin, presides } = useShowing();
  const liveAt = useLiveAddress(match);
  const { how, games, players, first_to } = match;
  return (
    <Dialog title={matchName(bulletin, match)} onClose={onClose}>
      <div class="stack roomy">
        <div class="match-box">
          <Sides match={match} />
        </div>
        <p class="aside">
          {players.length > 1
            ? text().stage.length(first_to)
            : match.game && text().attemptIsPrivate}{' '}
          {how && text().howsInFull[how]}
        </p>
        <div class="cluster">
          {liveAt && (
            <a class="button primary" href={liveAt}>
              {t().watch}
            </a>
          )}
          {games.map((game, index) => (
            <a key={game} class="button" href={to.replay(game)}>
              <Icon name="play" />
              {games.length > 1 || liveAt ? text().replayOfGame(index + 1) : t().replay}
            </a>
          ))}
        </div>
        {presides && <MatchRuling match={match} onDone={onClose} />}
      </div>
    </Dialog>
  );
}
