/** The browser's check of one of its own games, once that has ended. */

import { fetchLog } from '../api/games';
import { Refusal } from '../api/http';
import { examine } from '../audit/examine';
import type { Report } from '../audit/report';
import { slicer } from '../audit/slices';
import { askToPersist } from '../shell/lockers';
import { refreshReceipt } from '../shell/receipt';
import { noteKeys, recognised, refreshKeys } from './accountKeys';
import { compare, type Comparison, type Contradiction } from './comparison';
import { raiseAlarm } from './alarms';
import { merged } from './evidence';
import { evidenceOf, markChecked } from './journal';

const SLICE_MS = 10;
/** A file that was damaged on its way says nothing about the server. */
const ACCIDENTS = ['frame', 'closing', 'length'];

export interface Alarm {
  is: 'contradicted';
  what: Contradiction | 'unsound';
  step?: number;
}

export interface Proven {
  is: 'sound';
  /** Null for someone who did not play. */
  own: {
    moves: number;
    isSigned: boolean;
    /** Whether this browser sent them all. */
    isExact: boolean;
    otherDevice: boolean;
    contributed: boolean;
  } | null;
  /** How many others played, and how many of them did not sign every move. */
  others: number;
  unsignedOthers: number;
}

/** `restored` games may have lost moves honestly. An `unconfirmed` log has an unknown signer. */
export type Verdict = Alarm | Proven | { is: 'restored' | 'unconfirmed' };

type Coverage = NonNullable<Report['games'][number]['coverage']>;

function proven(coverage: Coverage, player: string, found: Comparison): Proven {
  const others = [...coverage].flatMap(([id, each]) =>
    id !== player && each.commands ? each : [],
  );
  const unsignedOthers = others.filter((each) => each.signedCommands < each.commands).length;
  const sound = { is: 'sound', others: others.length, unsignedOthers } as const;
  const mine = coverage.get(player);
  if (!mine) return { ...sound, own: null };
  const isSigned = mine.signedCommands === mine.commands;
  const own = {
    moves: mine.inputs || mine.commands,
    isSigned,
    // If all that counts is signed, the others are what the server may send for a player.
    isExact: found.isAllMine && (isSigned || !found.unknownRequests),
    otherDevice:
      mine.keys.some((key) => !recognised.latest().own.includes(key)) && !found.isAllMine,
    contributed: mine.contributed,
  };
  return { ...sound, own };
}

async function judge(player: string, gameId: string, signal: AbortSignal) {
  // The receipt first, so that the server's key is the one that it signs with today.
  const [file] = await Promise.all([fetchLog(gameId), refreshReceipt()]);
  signal.throwIfAborted();
  const [report, evidence] = await Promise.all([
    examine(file, { signal }),
    evidenceOf(player, gameId),
  ]);
  if (report.findings.some(({ what }) => ACCIDENTS.includes(what)))
    throw new Refusal('damaged_log');
  const game = report.games.find(({ id }) => id === gameId);
  const sealed = game?.sealed && {
    checkpoint: report.checkpoint,
    ...game.sealed,
    proof: game.sealed.proof ?? [],
  };
  const conclude = (verdict: Verdict) => ({ verdict, sealed, tookPart: !!evidence });
  if (report.findings.length || !game?.coverage || !sealed)
    return conclude({ is: 'contradicted', what: 'unsound', step: report.findings.at(0)?.step });

  if (evidence) noteKeys(player, 'met', game.coverage.get(player)?.keys ?? []);
  if (report.restorations && report.struck.has(gameId)) return conclude({ is: 'restored' });
  const log = { records: game.records, leaf: sealed.leaf };
  const found = await slicer(SLICE_MS, signal)(compare(log, player, evidence ?? merged([])));
  if (found.contradiction) return conclude({ is: 'contradicted', ...found.contradiction });
  if (report.signer === 'file') return conclude({ is: 'unconfirmed' });
  return conclude(proven(game.coverage, player, found));
}

/** It keeps the game's last leaf with the evidence, and remembers a contradiction. */
export async function checkGame(player: string, gameId: string, signal: AbortSignal) {
  const { verdict, sealed, tookPart } = await judge(player, gameId, signal);
  if (!tookPart) return verdict;
  if (verdict.is === 'contradicted') {
    raiseAlarm(player, gameId);
    askToPersist();
  }
  await markChecked(player, gameId, { sealed });
  refreshKeys(player).catch(() => null);
  return verdict;
}
