/** What an organiser can do to one match. A ruling is always shown first with all that it undoes. */

import { useEffect, useRef, useState } from 'preact/hooks';
import { reasonOf, type Refusal } from '../../api/http';
import { t } from '../../i18n/shell';
import { Select } from '../../ui/choices';
import { Problem } from '../../ui/states';
import { useAction } from '../../ui/useAction';
import type { Match } from '../api';
import { useShowing } from '../event/context';
import { useEntrantNames } from '../Name';
import { text } from '../text/text';
import { isElimination, matchName } from '../text/wording';
import { useActs } from './useActs';

/** The places to give, or null to have the match played again. */
type Verdict = number[] | null;

/** 1, 2, 2, 3 as it is picked becomes 1, 2, 2, 4. */
const asRanking = (picked: number[]): number[] =>
  picked.map((place) => place && 1 + picked.filter((it) => it && it < place).length);

function Verdicts({ match, onChange }: { match: Match; onChange: (verdict: Verdict) => void }) {
  const { bulletin } = useShowing();
  const players = match.players.filter((entrant) => entrant !== null);
  const names = players.map(useEntrantNames(bulletin, players));
  const [chosen, setChosen] = useState<number | null>(null);
  const [picked, setPicked] = useState(match.places ?? players.map((_, side) => side + 1));
  const words = text().ruling;
  const stage = bulletin.terms.stages[match.stage - 1];
  const duel: [string, Verdict][] = [
    [words.wins(names[0]), [1, 2]],
    [words.wins(names[1]), [2, 1]],
    ...(isElimination(stage) ? [] : [[words.draw, [1, 1]] as [string, Verdict]]),
    [words.forfeits(names[0]), [0, 1]],
    [words.forfeits(names[1]), [1, 0]],
    [words.bothForfeit, [0, 0]],
  ];
  const options: [string, Verdict][] =
    players.length === 1
      ? [
          [words.strikeAttempt, [0]],
          [words.giveAttemptBack, null],
        ]
      : [
          ...(players.length === 2
            ? duel
            : [[words.givePlaces, asRanking(picked)] as [string, Verdict]]),
          [words.playAgain, null],
        ];

  function pick(side: number, place: number): void {
    const places = picked.map((before, each) => (each === side ? place : before));
    setPicked(places);
    onChange(asRanking(places));
  }

  return (
    <>
      <fieldset class="field">
        <legend>{words.title}</legend>
        {options.map(([label, verdict], index) => (
          <label key={index} class="toggle">
            <input
              type="radio"
              name="verdict"
              checked={index === chosen}
              onChange={() => {
                setChosen(index);
                onChange(verdict);
              }}
            />
            {label}
          </label>
        ))}
      </fieldset>
      {players.length > 2 &&
        chosen === 0 &&
        names.map((name, side) => (
          <Select
            key={side}
            label={name}
            options={[...players.map((_, index) => index + 1), 0]}
            describe={(place) => (place ? t().place(place) : text().forfeited)}
            value={picked[side]}
            onChange={(place) => pick(side, place)}
          />
        ))}
    </>
  );
}

function Undone({ count, ids }: { count: number; ids: string[] }) {
  const { bulletin } = useShowing();
  const matches = bulletin.matches.filter(({ id }) => ids.includes(id));
  const nameOf = useEntrantNames(
    bulletin,
    matches.flatMap(({ players }) => players.slice(0, 2)),
  );
  const rivals = ({ players }: Match) =>
    players.length > 2 ? '' : players.flatMap((it) => (it === null ? [] : nameOf(it))).join(' – ');
  const warning = useRef<HTMLDivElement>(null);
  useEffect(() => warning.current?.scrollIntoView({ block: 'start' }), [count]);
  return (
    <div ref={warning} class="problem" role="alert">
      <b>{text().ruling.wouldUndo(count)}</b>
      <ul>
        {matches.map((match) => (
          <li key={match.id}>
            {[matchName(bulletin, match), rivals(match)].filter(Boolean).join(' · ')}
          </li>
        ))}
        {count > matches.length && <li>{t().more(count - matches.length)}</li>}
      </ul>
    </div>
  );
}

export function MatchRuling({ match, onDone }: { match: Match; onDone: () => void }) {
  const { live, bulletin } = useShowing();
  const [verdict, setVerdict] = useState<Verdict | undefined>();
  const [undone, setUndone] = useState<{ count: number; ids: string[] } | null>(null);
  const { run, busy, error } = useAction();
  const withActs = useActs(live);
  const words = text().ruling;

  async function rule(places: Verdict): Promise<void> {
    const order = { match: match.id, undoes: undone?.count };
    try {
      await withActs((acts) =>
        live.command(
          places ? { type: 'correct', places, acts, ...order } : { type: 'replay', acts, ...order },
        ),
      );
      onDone();
    } catch (error) {
      if (reasonOf(error) !== 'would_undo') throw error;
      const { count, matches = '' } = (error as Refusal).detail;
      setUndone({ count: Number(count), ids: matches.split(',') });
    }
  }

  const isChosen = bulletin.chosen === match.id;
  const feature = () =>
    run(() => live.command({ type: 'feature', match: isChosen ? null : match.id }).then(onDone));
  return (
    <>
      {match.status === 'open' && match.players.length > 1 && (
        <div class="cluster">
          <button class="button" onClick={feature}>
            {isChosen ? words.featureAny : words.feature}
          </button>
        </div>
      )}
      <Verdicts
        match={match}
        onChange={(verdict) => {
          setVerdict(verdict);
          setUndone(null);
        }}
      />
      {undone && <Undone {...undone} />}
      <Problem error={error} />
      {verdict !== undefined && (
        <>
          <p class="aside">
            {match.game && words.stopsGame} {words.isPublic}
          </p>
          <button
            class={undone?.count ? 'button danger' : 'button primary'}
            aria-busy={busy}
            // The second half of a double click is no consent to what the first one brought up.
            onClick={({ detail: clicks }) => clicks <= 1 && run(() => rule(verdict))}
          >
            {undone?.count ? words.undoAndRule(undone.count) : words.rule}
          </button>
        </>
      )}
    </>
  );
}
