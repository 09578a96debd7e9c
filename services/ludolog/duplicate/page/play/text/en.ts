/** What a table says of its host's and its arbiter's decisions. */

export const en = {
  drawFromBag: 'Draw from the bag',
  retype: 'Retype',
  redraw: 'Draw afresh',
  wasRedrawn: 'It is a redraw',
  openAnyway: 'Open all the same',
  takeRackBack: 'Take the rack back',
  takeRackBackWhy: (draw: string) =>
    `The move with ${draw} is undone for everyone, with the answers to it. You then type the rack again.`,
  allowAids: 'Allow the aids',

  wordToPlace: 'Word to place',
  chooseTop: (n: number) => `Choose among ${n} equal tops`,
  suggested: 'Suggested',
  onTheBoard: 'On the board',
  keeps: (tiles: string) => (tiles ? `keeps ${tiles}` : 'keeps nothing'),
  placeWord: 'Place this word',

  tableHead: 'Table',
  yourTable: (table: number) => `You are at table ${table}.`,
  joinedLate: (first: number, share: 'zero' | 'third' | 'half') =>
    `You play from move ${first}. For each earlier move you get ${{ zero: '0', third: 'a third of the top', half: 'half of the top' }[share]}, unless the arbiter enters a slip of yours.`,
  onPaperToo: 'If you also have a seat on paper, ask the arbiter to join the two.',
  markedGone: (last: number) => `The arbiter has you as leaving after move ${last}.`,
  choosing: 'The time is up. The arbiter is choosing the word to place.',
  awaitingArbiter: 'The arbiter will open the move.',
  playedOut: 'No rack is left. The results are final once the arbiter has the last slips.',
  slipsToCome: (n: number) => `${n} ${n === 1 ? 'slip has' : 'slips have'} yet to be entered.`,
  foundSoFar: (n: number) => `Slips are still being entered.${n ? ` ${n} found it so far.` : ''}`,
  topOf: (move: number) => `Top of move ${move}`,
  youScore: (score: number) => `You score ${score}.`,
  beatsBy: (score: number, more: number) =>
    `You score ${score}, ${more} more than the word placed.`,
  counts: (points: string) => `This move counts for ${points}.`,
  warningsLeft: (left: number, cost: number) =>
    left
      ? `You have ${left} free ${left === 1 ? 'warning' : 'warnings'} left.`
      : `You have no free warning left. Each further one costs ${cost}.`,

  rackTakenBack: (draw: string) => `The rack ${draw} was taken back, and no answer to it counts.`,
  wordTakenBack: (word: string) => `${word} was taken off the board.`,
  wordReplaced: (word: string, by: string) => `${by} is on the board in place of ${word}.`,
  markChanged: (move: number, points: string, before: string) =>
    points === before
      ? `Your move ${move} has changed, and still counts for ${points}.`
      : `Your move ${move} now counts for ${points}, and not ${before}.`,
  seeScore: 'The Score tab says why.',
  understood: 'Got it',

  aided: 'Used aids',
  aidsClosed: 'The host of this table allows no aids during the game.',
  aidsAreMarked: 'If you use them, everyone at the table sees it beside your name.',
  aidTools: 'Word lists, anagrams and a checker.',

  results: 'Results',
  yourRecord: 'Print your record',
  sheetHeads: ['Move', 'Rack', 'Word', 'Square', 'Score'],
  ownHeads: ['Your word', 'Your square', 'Your score', 'Counted', 'Remarks'],
};
