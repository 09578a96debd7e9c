const NATO =
  'Alpha Bravo Charlie Delta Echo Foxtrot Golf Hotel India Juliet Kilo Lima Mike November Oscar Papa Quebec Romeo Sierra Tango Uniform Victor Whiskey X-ray Yankee Zulu';

export const en = {
  joinByCode: 'Join with a code',
  tableCode: 'The table’s code',
  tableCodeWhy: 'It is on the hall’s screen, and the arbiter has it.',
  joinAsPlayer: 'Join as a player',
  openProjector: 'Open the projector',

  scanOrGoTo: 'To play on your phone, scan this or go to',
  toJoin: 'To join',
  scanForResults: 'Scan for the results',
  code: 'Code',
  onlyHere:
    'Phones cannot reach this address. Open this page by the computer’s address on the network.',
  pause: 'Paused',
  last: (seconds: number) => `Last ${seconds} s`,
  redraw: 'Redraw',
  kept: 'Kept',
  topOf: (move: number) => `Top of move ${move}`,
  placedAt: (move: number, top: number) => `Move ${move} (top: ${top})`,
  solo: 'Solo:',
  findersSoFar: (n: number) => (n ? `Found by ${n} so far.` : 'Slips are being checked.'),
  standingsAfter: (move: number) => `Standings after move ${move}`,
  provisional: (n: number) => `Provisional: ${n} ${n === 1 ? 'slip' : 'slips'} missing`,
  finalStandings: 'Final standings',
  notices: {
    waiting: 'The game will start soon.',
    timeUp: 'Time is up.',
    review: 'The next rack is coming.',
    rackBack: 'The rack is taken back.',
    wordBack: (word: string) => `The word ${word} is taken back.`,
    playedOut: 'That was the last move.',
  },
  voice: {
    off: 'Announce aloud',
    asleep: 'Click to hear',
    on: 'Stop announcing',
    failed: 'This browser has no voice',
  },

  alphabet: NATO.split(' '),
  said: {
    voiceOn: 'Announcements are on.',
    move: (move: number) => `Move ${move}.`,
    redraw: 'Redraw.',
    kept: (tiles: string) => `Kept: ${tiles}.`,
    added: (tiles: string) => `New tiles: ${tiles}.`,
    rack: (tiles: string) => `The rack: ${tiles}.`,
    letter: (letter: string, word: string) => `${letter} for ${word}`,
    blank: 'blank',
    blankAs: (word: string) => `blank as ${word}`,
    warning: (seconds: number) => `${seconds} seconds left.`,
    timeUp: 'Time is up.',
    top: (word: string) => `The top is: ${word}.`,
    placed: (word: string) => `The word placed is: ${word}.`,
    where: (square: string, down: boolean, score: number) =>
      `At ${square}, ${down ? 'down' : 'across'}, for ${score} ${score === 1 ? 'point' : 'points'}.`,
    paused: 'The game is paused.',
    resumed: 'The game goes on.',
    over: 'The game is over.',
  },
};
