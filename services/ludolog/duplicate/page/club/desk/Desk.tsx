/** The page of the arbiter and the correctors. */

import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '@webclient/i18n/shell';
import { refocus } from '@webclient/ui/focus';
import { Stage } from '@webclient/ui/Stage';
import { page } from '../../addresses';
import { isHost } from '../../play/sitting';
import { Tally } from '../../play/Tally';
import type { Move } from '../../wire';
import { useRoster } from '../roster/useRoster';
import { clubText } from '../text/text';
import { Control } from './control/Control';
import { Volunteers } from './control/Correctors';
import { EveningPanel } from './control/EveningPanel';
import './desk.css';
import { DeskBoard } from './DeskBoard';
import { Panels } from './Panels';
import type { Prompt } from './slips/prompt';
import './slips/slips.css';
import { Slips } from './slips/Slips';
import { deskText, slipText } from './text/text';

export function Desk({ prompt, tools }: { prompt: Prompt; tools: ComponentChildren }) {
  const { game, entries } = prompt.queue;
  const view = game.view.value;
  const { status, turns, standings, paused } = view;
  const [isArbiter, words] = [isHost(game), deskText()];
  const roster = useRoster(game.gameId, view);
  const [choice, setChoice] = useState<Move | null>(null);
  const [isAtSlips, setAtSlips] = useState(!isArbiter);
  const control = useRef<HTMLElement>(null);
  const hasSlips = turns.length > 0 || entries.value.length > 0;

  useLayoutEffect(() => void (prompt.field && refocus(prompt.field)), [status, hasSlips]);

  function nameOf(table: number): string {
    const seat = standings.find((each) => each.table === table);
    return seat ? roster.nameOf(seat) : slipText().nobody;
  }

  function toControl(): void {
    const first = (selector: string) => control.current?.querySelector<HTMLElement>(selector);
    (first('input:checked') ?? first('input, button'))?.focus();
  }

  return (
    <Stage
      title={roster.title || clubText().evening}
      badge={game.stale.value ? t().reconnecting : isArbiter ? words.arbiter : words.corrector}
      back={page.hall}
      tools={tools}
    >
      <div class="desk" data-status={isArbiter && status}>
        <div class="desk-work">
          <section
            ref={control}
            class="card desk-control"
            aria-label={words.control}
            onFocusIn={() => setAtSlips(!isArbiter)}
            onKeyDown={({ key }) => key === 'Escape' && prompt.focus()}
          >
            <Tally sitting={game} personal={false} />
            {paused && <p class="strong">{words.paused}</p>}
            {isArbiter ? (
              <>
                <Control prompt={prompt} onPreview={setChoice} />
                <Volunteers game={game} />
              </>
            ) : (
              <p class="aside">
                {words.statuses[game.view.value.played_out ? 'played_out' : status]}
              </p>
            )}
          </section>
          {status === 'waiting' && (
            <section class="card desk-welcome">
              <EveningPanel {...{ game, roster }} />
            </section>
          )}
          {hasSlips && (
            <div class="desk-correcting" onFocusIn={() => setAtSlips(true)}>
              <Slips {...{ prompt, nameOf }} onLeave={toControl} />
            </div>
          )}
        </div>
        <div class="desk-sight">
          <DeskBoard {...{ prompt, isAtSlips, choice }} />
          <Panels {...{ prompt, roster, nameOf }} />
        </div>
      </div>
    </Stage>
  );
}
