import { zonedTime } from '../../i18n/format';
import { to } from '../../shell/router';
import { you } from '../../shell/session';
import { Countdown } from '../Countdown';
import { text } from '../text/text';
import { formatsName, gameTitle, titleOf } from '../text/wording';
import { useShowing } from './context';

function Progress() {
  const { live, bulletin } = useShowing();
  const { status, terms, final_at, ending, paused } = bulletin;
  const stage = bulletin.stages.at(-1);
  if (status === 'scheduled' && paused) return <>{text().startIsHeld}</>;
  if (status === 'scheduled')
    return <Countdown live={live} until={terms.starts_at} say={text().startsIn} />;
  if (status === 'cancelled') return <>{text().endings[ending ?? 'organiser']}</>;
  if (status === 'finished') return null;
  if (paused) return <>{status === 'concluded' ? text().endIsHeld : text().pausedWhy}</>;
  if (status === 'concluded')
    return final_at ? <Countdown live={live} until={final_at} say={text().finalIn} /> : null;
  if (stage?.ends_at) return <Countdown live={live} until={stage.ends_at} say={text().endsIn} />;
  const { format } = terms.stages[Math.max(bulletin.stages.length - 1, 0)];
  if (!stage || format === 'single' || format === 'double') return null;
  return <>{text().roundOf(stage.round, stage.rounds)}</>;
}

export function Head() {
  const { bulletin, games, presides } = useShowing();
  const { tournament_id, status, paused, terms, series, description } = bulletin;
  const start = zonedTime(terms.starts_at);
  return (
    <header class="stack tournament-head">
      <div class="spread">
        <h1>
          <bdi>{titleOf(bulletin)}</bdi>
        </h1>
        {!presides &&
          (you.value?.moderator || bulletin.organisers.includes(you.value?.player_id ?? '')) && (
            <a class="button" href={to.amendTournament(tournament_id)}>
              {text().editCard}
            </a>
          )}
      </div>
      <p class="aside">
        {gameTitle(games, terms.game)} · {formatsName(terms.stages.map(({ format }) => format))} ·{' '}
        {start}
        {series && [
          ' · ',
          <a href={to.series(series.series_id)}>
            <bdi>{series.name}</bdi>
          </a>,
        ]}
      </p>
      <p class="cluster">
        <span class="badge" data-status={status}>
          {paused ? text().paused : text().statuses[status]}
        </span>
        {terms.bots > 0 && <span class="badge">{text().rehearsal}</span>}
        <Progress />
      </p>
      {description && (
        <p class="tournament-description" dir="auto">
          {description}
        </p>
      )}
    </header>
  );
}
