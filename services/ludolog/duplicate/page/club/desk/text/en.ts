/** The words of the evening's form, and of the arbiter's control. */

const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? '' : 's'}`;

export const en = {
  inClub: 'In a club',
  inClubWhy: 'An arbiter, slips and phones at one table, with a projector for the hall.',
  runEvening: 'Run a club evening',
  joinWithCode: 'Join with a code',
  yourEvents: 'Events and seasons',
  onPaper: 'Do some players write on paper?',
  eveningWhy:
    'One table for paper and phones. You are its arbiter: you give the racks, place the words and enter the slips.',
  eveningName: 'Name of the evening',
  allowAids: 'Allow aids, such as the anagrammer',
  arbitration: 'Warnings, penalties, solos and latecomers',
  settings: {
    free_warnings: 'Free warnings',
    penalty: 'Points of a penalty',
    solo_bonus: 'Bonus for a solo',
    solo_players: 'Players needed for solos',
    late_share: 'For each top missed, a latecomer gets',
    checks_scores: 'A wrong score gets a warning',
    best_first_word: 'A first word counts at its best square',
  },
  lateShares: { zero: 'Nothing', third: 'A third', half: 'Half' },
  openEvening: 'Open the evening',

  arbiter: 'Arbiter',
  corrector: 'Corrector',
  toPlay: 'Play',
  toDesk: 'Desk',
  control: 'Course of the game',
  toCorrect: 'Give your name to correct',
  awaitingYes: 'You have offered to correct. The desk opens here once the arbiter accepts.',
  statuses: {
    waiting: 'The first rack is awaited.',
    dealing: 'The rack is being drawn.',
    thinking: 'The players are looking.',
    choosing: 'The arbiter is choosing the word.',
    review: 'The next rack is awaited.',
    played_out: 'No rack is left. The arbiter finishes once the last slips are in.',
    finished: 'The results are final.',
  },
  paused: 'The clock is stopped.',
  phonesDone: (done: number, of: number) => `Phones that have validated: ${done} of ${of}.`,
  closeWhy: (phones: number) =>
    `${count(phones, 'phone')} ${phones === 1 ? 'has' : 'have'} not validated. Only a move that is prepared there will count.`,
  chooseFor: (move: number) => `Word to place for move ${move}`,
  otherWord: 'Or another word and its square',
  place: 'Place',
  placeOther: 'Place it all the same',
  belowTop: (score: number, top: number) =>
    `This word scores ${score}, and the top is ${top}. The move’s top would be ${score}.`,
  acceptWord: (word: string) => `Accept ${word}`,
  acceptWhy: 'It will be valid in every move of this game, for every player.',
  refuseWord: (word: string) => `Refuse ${word}`,
  refuseWhy: 'Every slip of this game that forms it will score 0.',
  noTopLeft: 'Every listed move has a refused word. Type the word to place.',
  placed: (move: number) => `Move ${move}:`,
  takeBackWord: 'Take back the word',
  takeBackWordWhy: (word: string) =>
    `${word} leaves the board, and you choose again. The slips of this move are kept.`,
  takeBackRack: 'Take back the rack',
  takeBackRackWhy: (move: number) =>
    `Move ${move} is undone. Its slips, and the answers from phones, are lost.`,
  playedOut: 'No rack is left. Enter the last slips, and then finish.',
  finish: 'Finish the evening',
  finishWhy: (missing: number, unsettled: number) =>
    [
      missing
        ? `${count(missing, 'slip')} ${missing === 1 ? 'is' : 'are'} missing, and will score 0.`
        : 'No slip is missing.',
      unsettled ? `What you have typed and not settled (${unsettled}) is lost.` : '',
      'Nothing can be corrected afterwards.',
    ].join(' '),
  results: 'See the results',

  panels: {
    slips: 'Slips',
    standings: 'Ranks',
    players: 'Players',
    bag: 'Bag',
    evening: 'Evening',
  },
  invitePlayers: 'Players on phones',
  shortCode: 'Short code:',
  inHall: 'In the hall',
  prints: { slips: 'Print blank slips', sheet: 'Print the sheet', records: 'Print the records' },
  aidsAndWords: 'Aids and words',
  isAccepted: (word: string) => `${word} is accepted.`,
  isRefused: (word: string) => `${word} is refused.`,
  abandon: 'Give up the game',
  abandonWhy: 'The game ends here for everyone, unranked. To keep its results, finish it instead.',
  aided: 'Have used an aid:',
  nobodyAided: 'Nobody has used an aid.',
  asGuest:
    'You are a guest, so only this browser can run this evening and keep its names and events.',
  correctors: 'Correctors',
  correctorsLink: 'Link for correctors',
  correctorsWhy: 'Whoever opens it offers to correct, and waits for your yes.',
  offers: 'offers to correct.',
  appoint: 'Accept',
  turnDown: 'Turn down',
  dismiss: 'Dismiss',
  dismissWhy: 'They can enter no more slips, and cannot offer again. Those entered stay.',
};
