/** What stands in for the desk whenever there is no move to look for. */

import { useEffect, useRef } from 'preact/hooks';
import { useAnswer } from '@webclient/ui/Await';
import { Problem, Waiting } from '@webclient/ui/states';
import { useAction } from '@webclient/ui/useAction';
import { ShownRack, Word } from '../board/Tile';
import { fetchLexicons } from '../routes';
import { TILES } from '../rules/tiles';
import { faults, text } from '../text/text';
import type { View } from '../wire';
import { isHost, type Sitting } from './sitting';
import { tableText } from './text/text';
import { Verdict } from './Verdict';

const REFRESH_MS = 3000;

export function Dealing() {
  const compiling = useAnswer(fetchLexicons, [], REFRESH_MS).got?.value.compiling;
  return <Waiting>{compiling ? faults().compiling : text().dealing}</Waiting>;
}

function NextMove({ sitting }: { sitting: Sitting }) {
  const { run, busy, error } = useAction();
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus({ preventScroll: true }), []);
  return (
    <>
      <button
        ref={button}
        class="button primary"
        aria-busy={busy}
        // The second click of a double click on Validate must not skip the tops.
        onClick={({ detail }) => detail < 2 && run(() => sitting.send({ type: 'next' }))}
      >
        {sitting.view.value.turns.length ? text().nextMove : text().firstMove}
      </button>
      <Problem error={error} />
    </>
  );
}

function OpenRack({ view }: { view: View }) {
  const { rack, paused, you, lexicon, answered, standings, options } = view;
  const prepared = you?.prepared;
  if (paused)
    return <p class="dup-verdict">{options.topping ? text().pausedTopping : text().paused}</p>;
  return (
    <>
      <ShownRack rack={rack ?? ''} tiles={TILES[lexicon.language]} />
      {you?.validated && (
        <p class="dup-verdict" role="status">
          <span>
            {text().validated}{' '}
            {prepared && (
              <>
                <Word word={prepared.word} /> {prepared.coord} · <b>{prepared.score}</b>
              </>
            )}
          </span>
        </p>
      )}
      <p class="aside">
        {text().answered(
          answered.length,
          standings.filter((it) => it.player_id && !it.left).length,
        )}
      </p>
    </>
  );
}

function Choosing({ view: { unplaced, lexicon } }: { view: View }) {
  return (
    <>
      <ShownRack rack={unplaced?.rack ?? ''} tiles={TILES[lexicon.language]} />
      <p class="dup-verdict" role="status">
        {tableText().choosing}
      </p>
    </>
  );
}

function awaited({ played_out, missing, options }: View): string {
  const [words, toCome] = [tableText(), missing.flat().length];
  if (played_out)
    return toCome ? `${words.playedOut} ${words.slipsToCome(toCome)}` : words.playedOut;
  return options.arbitration ? words.awaitingArbiter : text().awaitingHost;
}

export function Between({ sitting }: { sitting: Sitting }) {
  const view = sitting.view.value;
  const { status, turns, options, played_out } = view;
  if (status === 'thinking') return <OpenRack view={view} />;
  if (status === 'dealing') return <Dealing />;
  if (status === 'choosing') return <Choosing view={view} />;
  const [running, opens] = [status !== 'finished', isHost(sitting) && !played_out];
  return (
    <>
      {turns.length > 0 && <Verdict view={view} />}
      {running && opens && options.source !== 'typed' && <NextMove sitting={sitting} />}
      {running && !opens && <p class={played_out ? 'dup-verdict' : 'aside'}>{awaited(view)}</p>}
    </>
  );
}
