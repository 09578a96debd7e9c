/** What can be done about an entry that is held, and about a slip that is entered. */

import { ask } from '@webclient/ui/Question';
import { isHost } from '../../../play/sitting';
import type { Mark, WrittenSlip } from '../../wire';
import { deskText, slipText } from '../text/text';
import type { Entry, Trouble } from './entry';
import type { Candidate } from './finder';
import { lineOf } from './line';
import { slipOf } from './marks';
import type { Action, Prompt } from './prompt';

const MOST_SQUARES = { misplaced: 4, where: 20 };

/** The letter that answers with a choice. */
export const letterOf = (index: number): string => (index + 10).toString(36);

function remedies({ queue }: Prompt, entry: Entry, trouble: Trouble): Action[] {
  const words = slipText();
  const resuming = (label: string, changes: Partial<Entry>): Action => ({
    label,
    act: () => queue.resume(entry, changes),
  });
  const as = (slip: WrittenSlip) => ({ task: { type: 'record', slip } }) as const;
  switch (trouble.kind) {
    case 'unknown': {
      const act = (newcomer = '') => queue.resume(entry, { newcomer });
      return [{ label: words.addPlayer(entry.tables), act, takesName: entry.tables.length === 1 }];
    }
    case 'twice':
      return [
        { label: words.keepFirst, act: () => queue.drop(entry) },
        resuming(words.replace, { replaces: true }),
        resuming(words.zeroForTwo, { ...as({ zero: 'two_slips' }), replaces: true }),
      ];
    case 'misplaced':
    case 'where': {
      const { kind, slip, places } = trouble;
      const at = ({ coord, score, isVoid }: Candidate): Action[] => {
        const label = isVoid ? words.voidAt(coord) : words.at(coord, score);
        const plain = resuming(label, as({ ...slip, coord }));
        if (kind === 'where' || isVoid) return [plain];
        const penalised = as({ ...slip, coord, penalty: 'shifted' });
        return [plain, resuming(words.withPenalty(coord), penalised)];
      };
      const zero = resuming(words.zeroForPlace, as({ ...slip, zero: 'misplaced' }));
      return [...places.slice(0, MOST_SQUARES[kind]).flatMap(at), zero];
    }
    case 'refused':
      return [resuming(words.tryAgain, {})];
    case 'other_rack':
    case 'other_top':
      return entry.task.type === 'undo'
        ? []
        : [{ label: words.asItStands, act: () => queue.retake(entry) }];
    default:
      return [];
  }
}

export function choicesFor(prompt: Prompt, entry?: Entry): Action[] {
  if (!entry?.trouble) return [];
  const { move, typed, tables, replaces, trouble } = entry;
  const drop = () => prompt.queue.drop(entry);
  function retype(): void {
    drop();
    prompt.retype(move, typed, replaces ? tables[0] : null);
  }
  return [
    ...remedies(prompt, entry, trouble),
    ...(typed ? [{ label: slipText().retype, act: retype }] : []),
    ...(trouble.kind === 'twice' ? [] : [{ label: slipText().drop, act: drop }]),
  ];
}

export function actionsOn(prompt: Prompt, move: number, table: number, mark?: Mark): Action[] {
  if (!mark?.by) return [];
  const { queue } = prompt;
  const accepting = (word: string): Action => {
    const question = { action: deskText().acceptWord(word), why: deskText().acceptWhy };
    const accept = () => queue.add({ move, typed: '', tables: [], task: { type: 'accept', word } });
    return { label: question.action, act: () => void ask(question).then((yes) => yes && accept()) };
  };
  return [
    {
      label: slipText().correct,
      act: () => prompt.retype(move, lineOf(table, slipOf(mark)), table),
    },
    {
      label: slipText().takeOut,
      act: () => queue.add({ move, typed: '', tables: [table], task: { type: 'retract' } }),
    },
    ...(isHost(queue.game) ? mark.unknown.map(accepting) : []),
  ];
}
