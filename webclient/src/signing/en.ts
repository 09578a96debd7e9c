import { number } from '../i18n/format';

const moves = (n: number) => (n === 1 ? 'one move' : `${number(n)} moves`);

export const en = {
  checking: 'Checking the log…',
  notChecked: 'The log has not been checked.',
  notPlayedHere: 'This browser has no record of playing in this game.',
  checkLog: 'Check its log',
  proven: {
    exact: (n: number) => `The log holds exactly your ${moves(n)}, signed by you`,
    signed: (n: number) => `The log holds your ${moves(n)}, signed by you`,
    otherDevice: (n: number) =>
      `The log holds your ${moves(n)}, signed by you, with another device’s key for some or all`,
    exactButUnsigned: (n: number) =>
      `The log holds exactly your ${moves(n)}, though not all are signed`,
    unsigned: (n: number) =>
      `The log has ${moves(n)} in your name, but this browser did not send them all, and not all are signed`,
    noMoves: 'The log holds no move of yours',
    contributed: ', and you helped draw the seed',
    sound: 'The log passes its check.',
    allSigned: 'The log passes its check, and every move is signed by its player.',
    unsignedOthers: (n: number, opponents: number) =>
      opponents === 1
        ? 'Your opponent did not sign every move.'
        : `${n === 1 ? 'One player' : `${number(n)} players`} did not sign every move.`,
  },
  restored: 'The server was restored from a backup during this game, so its log may lack moves.',
  unconfirmed: 'The log agrees with itself, but this browser does not know the key that sealed it.',
  contradicted: 'This log cannot be trusted.',
  contradictions: {
    unsound: 'It fails its own check.',
    commitment: 'Its seed is not the one that the server had committed to.',
    contribution: 'It lacks your contribution to the seed, which the server had taken.',
    request: 'A move of yours that the server had accepted is changed or missing.',
    inputs: 'Your moves are not those that the server showed you when the game ended.',
    resealed: 'It is not the log that the server showed you before.',
  },
  seeLog: 'See the log',
  saveEvidence: 'Save the evidence',
  gameContradicted:
    'The server’s log of one of your games contradicts what this browser saw. Save the evidence, and show it to a referee.',
  seeGame: 'See the game',
  dismiss: 'Hide this warning',
  strangeKeys: (n: number) =>
    `Your account has ${n === 1 ? 'a signing key' : `${number(n)} signing keys`} that this browser does not know.`,
  reviewKeys: 'Was that you?',
  keys: {
    title: 'Keys and evidence',
    why: 'Each of your devices signs your moves with a key of its own, so that not even the server can change them unseen.',
    none: 'You have no key yet. This device makes one when you first play.',
    here: 'This device',
    yours: 'Yours',
    older: 'From before this device',
    strange: 'Unknown here',
    notYours: 'Not yours',
    strangeWhy:
      'It is yours if you played on another device or browser at that time. If not, withdraw it and change your password.',
    entered: (time: string) => `Entered ${time}.`,
    withdrawn: (time: string) => `Withdrawn ${time}.`,
    thatWasMe: 'That was me',
    notMe: 'That was not me',
    withdraw: 'Withdraw the key',
    withdrawWhy:
      'Within 10 minutes it can sign in no new game, and this cannot be undone. What it has signed stands. A device of yours that used it makes itself a new key.',
    evidenceWhy: (games: number) =>
      `The evidence holds your public keys, your receipt, and what this browser sent in your last ${games} games. It has no secret, so you can give it to a referee.`,
    secretWhy:
      'With this device’s secret key, another of your devices can sign as this one does. Give that file to nobody.',
    saveKey: 'Save the secret key',
    loadKey: 'Load a secret key',
    loaded: 'This device now signs with that key.',
  },
};
