import { useComputed, useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { duration } from '@webclient/i18n/format';
import { Refusal } from '@webclient/api/http';
import { useNames } from '@webclient/shell/names';
import { Await, useAnswer } from '@webclient/ui/Await';
import { Empty } from '@webclient/ui/states';
import { Transport, type Tape } from '@webclient/ui/Transport';
import type { LogProps } from '@webclient/games/game';
import { Gauges } from '../hud/Gauges';
import { Status } from '../hud/Status';
import { Battlefield } from '../render/Battlefield';
import { fetchFilm, type Film } from '../round/film';
import { Reel } from '../round/reel';
import { text } from '../text/text';
import { TICK_MS, TICKS_A_SECOND } from '../wire/grid';
import { isProfile, ticksOf, type Logged } from '../wire/log';
import { tokensOf } from '../wire/net';
import { DEFAULT_SETTINGS } from '../wire/profile';
import type { Effect } from '../wire/round';
import { BesideNet, useNetSwitch } from './BesideNet';

/** The tick that the round has reached after each event. */
function ticksAfter(events: Logged[]): number[] {
  let tick = 0;
  return events.map((event) => (tick += ticksOf(event)));
}

function Screening({ round, frames, events }: Film & { events: Logged[] }) {
  const ticks = useMemo(() => ticksAfter(events), [events]);
  const reel = useMemo(() => new Reel(frames), [frames]);
  const unseen = useMemo((): Effect[] => [], []);
  const current = useSignal(reel.current);
  const tokens = useComputed(() => tokensOf(current.value));
  const net = useNetSwitch(DEFAULT_SETTINGS.net);

  const nameOf = useNames([round.player]);

  const tape: Tape = {
    get frame() {
      return reel.tick;
    },
    length: reel.last.tick,
    advance: (by) => unseen.push(...reel.moveTo(reel.tick + by).flatMap((f) => f.effects)),
    seek: (tick) => reel.moveTo(tick),
  };

  function show() {
    current.value = reel.current;
    return { scene: reel.scene(), effects: unseen.splice(0) };
  }

  return (
    <>
      <p class="td-byline">
        {text().playedBy} <bdi class="strong">{nameOf(round.player)}</bdi>
      </p>
      <BesideNet shown={net.shown} tokens={tokens}>
        <div class="td-round">
          <Gauges round={round} frames={current}>
            {net.button}
          </Gauges>
          <Battlefield round={round} settings={DEFAULT_SETTINGS} show={show} />
          <Status round={round} frames={current} />
        </div>
      </BesideNet>
      <Transport
        tape={tape}
        fps={TICKS_A_SECOND}
        frames={ticks}
        reading={(tick) => duration(tick * TICK_MS)}
      />
    </>
  );
}

interface WithFilmProps {
  gameId: string;
  children: (film: Film) => ComponentChildren;
}

export function WithFilm({ gameId, children }: WithFilmProps) {
  const answer = useAnswer(() => fetchFilm(gameId), [gameId]);
  const elsewhere = answer.error instanceof Refusal && answer.error.code === 'not_found';
  return elsewhere ? <Empty>{text().noFilm}</Empty> : <Await answer={answer}>{children}</Await>;
}

export function Replay({ gameId, events }: LogProps) {
  if (isProfile(events)) return <Empty>{text().noPicture}</Empty>;
  return (
    <WithFilm gameId={gameId}>
      {(film) => <Screening {...film} events={events as Logged[]} />}
    </WithFilm>
  );
}
