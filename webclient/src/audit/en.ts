import { number } from '../i18n/format';

const count = (n: number, noun: string) => `${number(n)} ${noun}${n === 1 ? '' : 's'}`;

export const en = {
  intro: 'Look up any finished game, step through its records, or check a log file that you hold.',
  find: 'Find games',
  player: 'Player’s name or id, or a moment',
  kind: 'Game',
  anyKind: 'All',
  from: 'From',
  until: 'To',
  search: 'Search',
  noSuchPlayer: 'No player has that name or id.',
  noGames: 'No finished game matches.',
  inspect: 'Records',
  wholeExport: 'Download the log of all games',

  checkFile: 'Check a log file',
  dropHere: 'Drop a log file on this page, with its key, a receipt or its names if you have them.',
  staysHere: (mebibytes: number) =>
    `It is checked in this browser and sent nowhere. Up to ${mebibytes} MiB.`,
  choose: 'Choose a file',
  checking: 'Checking…',
  fileGone:
    'This game is in a file, and a file is forgotten when the page is reloaded. Choose it again.',
  notInFile: 'This game is not in the file that you gave. Choose the one that holds it.',
  noCompanion: 'Nor is it a server’s key, a receipt, or the names from “ludolog export --names”.',
  serverKey: 'The key of the file’s server',
  trustKey: 'Trust it',
  badKey:
    'That is not a server’s key. A key is one line in three parts, joined by “+”. Check that it is whole.',
  witnessKey: 'That is the key of a witness. Enter it among the witnesses, below.',
  given: { key: 'Key:', receipt: 'Receipt:', names: 'Names:' },
  forget: { key: 'Forget the key', receipt: 'Forget the receipt', names: 'Forget the names' },

  witnesses: 'Witnesses',
  noQuorum: 'Witnesses: none required',
  quorumOf: (needed: number, all: number) => `Witnesses: ${needed} of ${all} required`,
  quorumWhy:
    'A witness cosigns a server’s ledger only if it extends what the witness saw before. Get each key from its owner, and not from the server. This device remembers them.',
  witnessKeys: 'Keys of witnesses, one on each line',
  needed: 'How many must cosign',
  allWitnesses: 'All',
  remember: 'Remember',
  manyWitnesses: (most: number) => `You can give ${most} witnesses at most.`,
  badWitness: (n: number) => `Key ${n} is not the key of a witness. Check that it is whole.`,
  witnessTwice: (n: number) => `Key ${n} is given twice.`,
  badQuorum: (most: number) => `The number must be a whole one from 1 to ${most}.`,
  cosigned: (leaves: number, time: string) =>
    `cosigned the ledger up to leaf ${leaves}, on ${time}.`,
  notCosigned: 'has not cosigned this ledger.',
  otherCosigners: (names: string) =>
    `The file also claims cosignatures by ${names}. They count for nothing until you give their keys.`,

  sound: (games: number) => `No problem found in ${count(games, 'game')}.`,
  unsound: (problems: number) => `${count(problems, 'problem')} found.`,
  doubts: {
    noGame: 'Nothing is confirmed: the file holds no game.',
    unknownKey: 'Not confirmed: you have not trusted the key that signed this file.',
    brokenReceipt: 'Not confirmed: this server’s ledger no longer extends your receipt.',
    noMove: 'No problem found in the records, but no move was checked.',
    openReceipt: 'Not confirmed: this file cannot be held against the receipt that you gave.',
  },
  faulty: 'Problem',
  more: (n: number) => `And ${n} more.`,
  signers: {
    given: 'Signed with the key that you gave.',
    pinned: 'Signed with this server’s key, which this browser keeps.',
    file: 'Signed only with the key that the file itself carries. That shows no more than that the file agrees with itself. Get its server’s key from someone you trust, and give it here.',
  },
  whole: 'It is a whole export, so no game up to its checkpoint can be left out.',
  part: 'It is a part of the log, and says nothing of other games.',
  extended: {
    given: 'It extends the receipt that you gave.',
    kept: 'It agrees with the receipt that this browser keeps.',
  },
  signedInAll: (signed: number, all: number) =>
    `Players signed ${number(signed)} of their ${count(all, 'command')}.`,
  boardsEqual: (n: number) =>
    `Counting ${count(n, 'leaderboard')} again gives the same as the file.`,
  recomputed: 'The top of each leaderboard, as counted here',
  board: (name: string) => `Leaderboard: ${name}`,
  unended: (n: number) => `${count(n, 'game')} had opened and not ended.`,
  restored: (n: number) =>
    `The server was restored from ${count(n, 'backup')}; what was played after a backup is lost.`,
  struck: (n: number) => `Rulings keep ${count(n, 'game')} off the leaderboards.`,
  tournamentPage: 'The tournament’s page',
  leftOut: {
    title: 'Left out here. “ludolog verify” checks these too:',
    unchecked: (n: number) =>
      `The moves and results of ${count(n, 'game')}, and when contributions to the seed came, since this page lacks the rules.`,
    tournaments:
      'In a tournament: the draw, the pairings, the rulings and the standings. Each result is compared with its game’s own log.',
    boards: (names: string) => `These leaderboards: ${names}.`,
    partBoards: 'The leaderboards, which take a whole export.',
    receipts: {
      given:
        'The receipt that you gave. Export this part with “--receipt”, or take a whole export.',
      kept: 'The receipt that this browser keeps, which takes an export made with “--receipt”.',
    },
    credits: (n: number) =>
      `${count(n, 'result')} taken from games that are not in this file, or were not checked.`,
    defaults: (n: number) =>
      `In ${count(n, 'signed request')}, that the values which the player left out are the defaults.`,
    idle: (n: number) =>
      `That ${count(n, 'game')} which the server ended had been idle long enough.`,
  },

  signatures: 'Signatures',
  signed: (signed: number, all: number) => `signed ${number(signed)} of ${count(all, 'command')}.`,
  keyEvents: (signed: number, all: number) =>
    `That covers ${number(signed)} of ${count(all, 'key event')}.`,
  unsigned: (all: number) => `is unsigned: only the server vouches for ${count(all, 'command')}.`,
  sentNothing: 'sent no command.',
  firstUnsigned: 'First unsigned:',
  noContribution: 'No player contributed to the seed.',
  takesNoContribution: 'Contributions to the server’s seed play no part in this game.',
  noCoverage: 'They prove nothing here, since this log could not be confirmed.',
  brief: {
    signed: (names: string) => `Signed: ${names}.`,
    partly: (names: string) => `Partly signed: ${names}.`,
    unsigned: (names: string) => `Unsigned: ${names}.`,
    seed: (names: string) => `Contributed to the seed: ${names}.`,
  },

  field: (path: string) => `In: ${path}`,
  expected: (value: string) => `Expected: ${value}`,
  found: (value: string) => `Found: ${value}`,
  findings: {
    frame: 'Bytes were changed here: the frame fails its checksum.',
    form: 'The data is malformed.',
    closing: 'The closing hash does not match the file.',
    length: 'The file goes on after its end.',
    signature: 'The checkpoint has no valid signature.',
    index: 'A leaf of the ledger is missing or out of place.',
    root: 'The leaves are not those that the checkpoint signs.',
    restoration: 'A restore cites another history than the leaves before it.',
    inclusion: 'A leaf is not in the signed ledger.',
    receipt: 'This history differs from the receipt that this browser keeps.',
    sealing: 'The game does not open once and end once.',
    missing: 'The game has ended, but its records are missing.',
    count: 'The number of records is not the one announced.',
    order: 'A record is missing, repeated or out of place.',
    chain: 'The record does not follow from the one before, so one of the two was changed.',
    version: 'The record miscounts its steps.',
    time: 'The record is older than the one before.',
    commitment: 'The seed is not the one that the server committed to.',
    leaf: 'The records are not those that the ledger sealed.',
    ending: 'The game does not end at its last record.',
    encoding: 'The record repeats a key, or is not in the shortest encoding.',
    claim: 'The record miscounts the takeovers of the game.',
    repeated: 'A request is logged twice.',
    opening: 'The game does not have one opening, alone in its first record.',
    command: 'The events are not those that the command gives.',
    summary: 'The summary is not what the game gives.',
    ruling: 'The game is voided before its end, or made unranked while it is not running.',
    exposed: 'The game ran on after a restore, and was still ranked.',
    givenKey: 'The checkpoint is not signed by the key that you gave.',
    givenReceipt: 'History was rewritten: the ledger does not extend the receipt that you gave.',
    receiptSignature: 'The receipt that you gave has a false signature.',
    receiptOrigin: 'The receipt that you gave is of another ledger.',
    receiptRestored:
      'The server was restored from a backup that is older than your receipt: games were lost.',
    receiptLonger:
      'The receipt covers more than the file: history was cut short, unless the file is older than the receipt.',
    cosignature: 'The cosignature of this witness is false.',
    fork: 'This witness was shown another history.',
    quorum: 'Too few of your witnesses have cosigned this ledger.',
    beyond: 'Too few of your witnesses have seen how this game ended.',
    notes: 'A key or a signature is repeated or out of place.',
    contribution: 'This player did not contribute to this seed: it was replaced, or their key was.',
    lateSeed: 'This player contributes to the seed twice, or after its use.',
    request: 'The command is not the one that this player signed.',
    requestSignature:
      'This player’s signature is false: the command, or one before it, was changed.',
    unsigned: 'This player’s command is unsigned, though the game takes it only signed.',
    inputs:
      'This player’s inputs, from here to their next signature, are not those that they signed.',
    stripped:
      'This player’s signatures were taken out: more inputs in a row have none than a server may accept.',
    swappedKey: 'A key signs for this player that the ledger did not have as theirs.',
    board: 'The leaderboard is not what the games give.',
    boardCount: 'The leaderboard counts games or rulings that the ledger does not have.',
    unplayed: 'The log counts a game that is not in the file.',
    credit: 'The log counts another result, or other terms, than that game’s own log has.',
    lapse: 'The tournament gave up on an attempt that had ended in time.',
    uncalled: 'The tournament counts a game that the server did not open for it.',
    stray: 'A game was played as a match of this tournament, which never called it.',
    renamed: 'The tournament was opened under the id of another.',
  },

  record: (n: number) => `Record ${n}`,
  recordCount: (n: number) => count(n, 'record'),
  records: 'Record',
  time: 'Time',
  hash: 'Hash',
  previous: 'Previous hash',
  server: 'server',
  takeover: 'This record has no steps: another worker took the game over.',
  onlyNotes: 'This record has no steps, only players’ keys or signatures.',
  replayHere: 'Replay from this moment',
};
