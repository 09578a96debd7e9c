import { useEffect, useRef, useState } from 'preact/hooks';
import { duration, number, score } from '../../../i18n/format';
import { t } from '../../../i18n/shell';
import { to } from '../../../shell/router';
import { playSound } from '../../../shell/sound';
import type { Seal } from '../../../api/types';
import { Proof } from '../../../ui/Proof';
import { Curtain } from '../../../ui/Stage';
import { isSolo, type Mode } from '../engine/modes';
import type { Match } from '../match/match';
import { hasCompany } from '../match/rematch';
import type { Result } from '../match/wire';
import { SOUNDS } from '../render/sounds';
import { attackPerMinute, milliseconds, piecesPerSecond, points } from '../text/figures';
import { text } from '../text/text';

interface Table {
  match: Match;
  seat: number | null;
  names: string[];
}

interface ResultsProps extends Table {
  gameId: string;
  seal: Seal;
  onPlayAgain: () => void;
}

export function verdict({ match: { mode, results }, seat, names }: Table): string {
  if (!results) return text().abandoned;
  if (isSolo(mode)) return text().outcomes[results[0].outcome ?? 'left'];
  const winners = [...results.keys()].filter((other) => results[other].place === 1);
  const place = seat === null ? 1 : results[seat].place;
  if (winners.length > 1) return place > 1 ? text().came(t().place(place)) : text().draw;
  return winners[0] === seat ? text().victory : text().wins(names[winners[0]]);
}

function SoloFigures({ mode, result }: { mode: Mode; result: Result }) {
  const { stats } = result;
  const labels = text().stats;
  const ms = milliseconds(stats.frames);
  const timed = mode === 'sprint' && result.outcome === 'goal';
  const others = mode === 'sprint' ? text().rowCount(stats.rows) : points(mode, stats.score);
  const figures = [
    [labels.rows, number(stats.rows)],
    [labels.level, number(stats.level)],
    [labels.time, duration(ms)],
    [labels.pps, piecesPerSecond(stats.pieces, stats.frames)],
  ];
  return (
    <>
      <p class="headline">{timed ? score(result.score?.value ?? ms, 'ms') : others}</p>
      <dl class="solo-figures">
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt class="aside">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function Standings({ match: { mode, results, seats }, seat, names }: Table) {
  const byPlace = [...(results ?? []).entries()].sort(([, a], [, b]) => a.place - b.place);
  return (
    <table class="standings">
      <thead>
        <tr>
          <td />
          <th>{t().player}</th>
          <th class="figure">{text().stats.pps}</th>
          <th class="figure">{mode === 'race' ? text().stats.score : text().stats.apm}</th>
        </tr>
      </thead>
      <tbody>
        {byPlace.map(([other, { place, stats }]) => {
          const { player } = seats[other];
          return (
            <tr key={other} class={other === seat ? 'yours' : undefined}>
              <td class="tight">
                <span class="medal" data-place={place}>
                  {place}
                </span>
              </td>
              <th scope="row">
                <a href={player ? to.player(player) : undefined}>
                  <bdi>{names[other]}</bdi>
                </a>
              </th>
              <td class="figure">{piecesPerSecond(stats.pieces, stats.frames)}</td>
              <td class="figure">
                {mode === 'race'
                  ? points(mode, stats.score)
                  : attackPerMinute(stats.attack, stats.frames)}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function Results({ gameId, seal, onPlayAgain, ...table }: ResultsProps) {
  const { match, seat } = table;
  const { mode, results } = match;
  const mine = seat === null ? undefined : results?.[seat];
  const [hidden, setHidden] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);

  // The heading takes the focus, and no button: fingers may still be dropping pieces.
  useEffect(() => heading.current?.focus(), [hidden]);
  useEffect(() => {
    const finished = mine?.outcome === 'goal' || mine?.outcome === 'time';
    if (isSolo(mode) ? finished : mine?.place === 1) playSound(SOUNDS.win);
  }, []);

  if (hidden) {
    return (
      <button class="button primary show-results" onClick={() => setHidden(false)}>
        {text().results}
      </button>
    );
  }
  const around = seat === null ? undefined : (match.seats[seat].player ?? undefined);
  return (
    <Curtain>
      <h2 ref={heading} tabIndex={-1}>
        {verdict(table)}
      </h2>
      {results &&
        (isSolo(mode) ? <SoloFigures mode={mode} result={results[0]} /> : <Standings {...table} />)}
      {mine && (
        <p class="aside">{mine.unranked ? text().unranked[mine.unranked] : text().ranked}</p>
      )}
      {seat !== null && (
        <button class="button primary large" onClick={onPlayAgain}>
          {hasCompany(match) ? text().newRoom : text().playAgain}
        </button>
      )}
      <div class="result-links">
        <a class="button" href={to.replay(gameId)}>
          {text().watchReplay}
        </a>
        <a class="button" href={to.board(`tetris-${mode}`, mine?.score ? { around } : {})}>
          {text().leaderboard}
        </a>
        <button class="button" onClick={() => setHidden(true)}>
          {text().seeBoards}
        </button>
      </div>
      <Proof gameId={gameId} seal={seal} />
    </Curtain>
  );
}
