import { useEffect } from 'preact/hooks';
import type { PlayerRecord } from '../api/types';
import { boardName, type Games } from '../games/registry';
import { score } from '../i18n/format';
import { t } from '../i18n/shell';
import { to } from '../shell/router';
import { Await, useAnswer } from '../ui/Await';
import { Problem } from '../ui/states';
import { useSize } from '../ui/useSize';
import { loadSeries, type Series } from './progress';
import { text } from './text';

/** A leaderboard of any other unit holds each player's best game. */
const CUMULATIVE = ['wins', 'rating'];

function Graph({ series: { label, format, points } }: { series: Series }) {
  const library = useAnswer(() => import('../ui/plot'), []);
  const { element, size } = useSize();
  const plot = library.got?.value.plotOverTime;
  useEffect(() => {
    if (plot && element.current && size) return plot(element.current, size.width, points, format);
  }, [plot, size?.width, points]);
  const [first, last] = [points[0], points[points.length - 1]].map(({ value }) => format(value));
  return (
    <figure>
      <figcaption class="spread">
        <span>{label()}</span> <b>{last}</b>
      </figcaption>
      <div
        ref={element}
        class="plot"
        role="img"
        aria-label={text().describeGraph(label(), points.length, first, last)}
      />
      {library.error !== null && <Await answer={library}>{() => null}</Await>}
    </figure>
  );
}

function First({ series: { label, format, points } }: { series: Series }) {
  return (
    <figure>
      <figcaption class="spread">
        <span>{label()}</span> <b>{format(points[0].value)}</b>
      </figcaption>
      <p class="aside">{text().firstPoint}</p>
    </figure>
  );
}

function bestOf({ label, format, points }: Series) {
  const best = points.reduce((one, other) => (other.value > one.value ? other : one));
  return { label: label(), figure: format(best.value), gameId: best.game_id };
}

export function Progress({ record, games }: { record: PlayerRecord; games: Games }) {
  const { got, error } = useAnswer(() => loadSeries(record.player_id, games), []);
  const all = got?.value ?? [];
  // A first figure that is also a personal best is shown as that.
  const graphs = all.filter(({ points, hasBest }) => points.length > 1 || !hasBest);
  const bests = [
    ...record.ranks
      .filter(({ unit }) => !CUMULATIVE.includes(unit))
      .map(({ board, unit, score: value, game_id }) => ({
        label: boardName(games, board),
        figure: score(value, unit),
        gameId: game_id,
      })),
    ...all.filter(({ hasBest }) => hasBest).map(bestOf),
  ];
  return (
    <>
      <Problem error={error} />
      {graphs.length > 0 && (
        <section class="card stack" aria-label={text().progress}>
          <h2>{text().progress}</h2>
          <div class="columns">
            {graphs.map((series) =>
              series.points.length > 1 ? <Graph series={series} /> : <First series={series} />,
            )}
          </div>
        </section>
      )}
      {bests.length > 0 && (
        <section class="card stack" aria-label={text().bests}>
          <h2>{text().bests}</h2>
          <div class="ranks">
            {bests.map(({ label, figure, gameId }) => (
              <a href={to.replay(gameId)}>
                <span>{label}</span>
                <b>{figure}</b>
                <span class="aside">{t().replay}</span>
              </a>
            ))}
          </div>
        </section>
      )}
    </>
  );
}
