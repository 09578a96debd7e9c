/** What is offered under the line as it is typed. */

import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Refusal } from '@webclient/api/http';
import { explain } from '@webclient/i18n/shell';
import { Word } from '../../../board/Tile';
import { orRefusal, readCoord, readWord } from '../../../rules/notation';
import type { Move } from '../../../wire';
import { clubText } from '../../text/text';
import { ZERO_REASONS } from '../../wire';
import { slipText } from '../text/text';
import { actionsOn } from './choices';
import type { Finder, Found } from './finder';
import { isBare, REASONS, type Copied, type SlipLine } from './line';
import type { Prompt } from './prompt';
import { isWhole, isZero } from './settling';

/** Most lines are typed on at once, and the solver need not hear of each key. */
const PAUSE_MS = { score: 60, word: 250 };

export interface Offer {
  label: ComponentChildren;
  /** With none, choosing it enters the line with this pick. */
  act?: () => void;
}

export interface Offered {
  offers: Offer[];
  /** What Enter would do. */
  hint?: ComponentChildren;
  preview?: Move;
  /** The offers are still being looked up. */
  isLate?: boolean;
}

const Laid = ({ move: { word, coord, score } }: { move: Move }) => (
  <>
    <Word word={word} /> {coord} · {score}
  </>
);

function useFound(finder: Finder | undefined, copied: Copied | null): Found | Error | null {
  const key = JSON.stringify(copied);
  const [got, setGot] = useState<{ key: string; finder: Finder; found: Found | Error } | null>(
    null,
  );
  useEffect(() => {
    if (!finder || !copied) return;
    let isWanted = true;
    const show = (found: Found | Error) => isWanted && setGot({ key, finder, found });
    const pause = PAUSE_MS[copied.claimed === undefined ? 'word' : 'score'];
    const timer = setTimeout(() => void finder.find(copied).then(show, show), pause);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [finder, key]);
  return got?.key === key && got.finder === finder ? got.found : null;
}

function ofFound(found: Found | Error | null, { claimed = 0 }: Copied, pick?: number): Offered {
  if (!found) return { offers: [], isLate: true };
  if (found instanceof Error) return { offers: [], hint: explain(found) };
  const { by, moves } = found;
  const words = slipText();
  const offers = moves.map((move) => ({
    label: move.isVoid ? words.voidAt(move.coord) : <Laid move={move} />,
  }));
  const several = by === 'score' ? words.scoreAlone(moves.length) : words.pickSquare;
  const none = by === 'score' ? words.noMatch(claimed) : words.liesNowhere;
  const preview = moves.length === 1 ? moves[0] : moves[pick ?? -1];
  return { offers, preview, hint: preview ? <Laid move={preview} /> : moves[0] ? several : none };
}

function ofWhole({ letters = '', square }: Copied, finder: Finder): Offered {
  const move = orRefusal(() => finder.read(readWord(letters), square && readCoord(square)));
  if (move instanceof Refusal) return { offers: [], hint: explain(move) };
  return { offers: [], preview: move, hint: <Laid move={move} /> };
}

function ofReasons(prompt: Prompt, { asks = 'warning' }: SlipLine): Offered {
  const words: Record<string, string> = clubText()[asks === 'warning' ? 'warnings' : 'penalties'];
  const labels = [...REASONS[asks].map((reason) => words[reason]), slipText().lift];
  const offers = labels.map((label, index) => {
    const digit = (index + 1) % labels.length;
    return {
      label: (
        <>
          <kbd>{digit}</kbd> {label}
        </>
      ),
      act: () => prompt.write(`${prompt.typed.peek().trimEnd()}${digit}`),
    };
  });
  return { offers, hint: slipText().reasonFor[asks] };
}

function ofSlipThere(prompt: Prompt, { tables: [table, more], sanctions }: SlipLine): Offered {
  const move = prompt.move.value;
  const mark = more ? undefined : prompt.queue.marks.of(move, table);
  const actions = Object.keys(sanctions).length ? [] : actionsOn(prompt, move, table, mark);
  const offers = actions.map(({ label, act }) => ({
    label,
    act() {
      prompt.write('');
      act();
    },
  }));
  return { offers };
}

export function useOffers(prompt: Prompt): Offered {
  const line = prompt.line.value;
  const finder = prompt.queue.finderOf(prompt.move.value);
  const slip = line.kind === 'slip' && !line.fault && !line.gives && !isBare(line) ? line : null;
  const isSought = slip && finder && !isZero(slip.copied) && !isWhole(slip.copied, finder);
  const found = useFound(finder, isSought ? slip.copied : null);

  if (line.kind !== 'slip' || !finder) return { offers: [] };
  if (line.asks) return ofReasons(prompt, line);
  if (line.fault) return { offers: [], hint: slipText().troubles[line.fault] };
  if (line.gives) {
    const rest = line.tables.length || prompt.queue.missing(prompt.move.value).length;
    return { offers: [], hint: slipText().gives[line.gives](rest) };
  }
  if (isBare(line)) return ofSlipThere(prompt, line);
  if (isZero(line.copied)) {
    const offers = ZERO_REASONS.map((reason) => ({ label: clubText().zeros[reason] }));
    return { offers, hint: slipText().zeroHint };
  }
  return isSought ? ofFound(found, line.copied, prompt.pick) : ofWhole(line.copied, finder);
}
