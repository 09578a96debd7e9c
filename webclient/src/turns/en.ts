export const en = {
  noPage: (kind: string) => `The game “${kind}” is installed, but has no page to play it in.`,
  pageFailed: (kind: string) =>
    `The page of the game “${kind}” could not be loaded. If this goes on, tell whoever runs the server.`,
  drawFailed: 'The board could not be drawn. If this goes on, tell whoever runs the server.',

  publicRoom: 'Public room',
  ranked: 'Ranked match',
  commonRules:
    'Between people, each move has a time limit, and whoever lets it run out loses. A ranked match finds opponents near your rating, and needs a password. Matches against bots stay off the leaderboards.',
  cost: 'Moves',
  tieRule:
    'Up to 5 wins a day count over the same rival. Equal wins rank by fewer moves made in them, then by who got there first.',
  moves: (n: number) => `${n} move${n === 1 ? '' : 's'}`,
  checkLimits: (title: string) =>
    `This page cannot play ${title} again, so it checks neither its moves nor its results. “ludolog verify” does, where that game’s package is installed.`,

  addBot: 'Add a bot',
  needPlayers: (n: number, bots: boolean) =>
    `The match needs ${n} more player${n === 1 ? '' : 's'}. Send the link to a friend${bots ? ', or add a bot' : ''}.`,
  leaveWhy: 'You give up your seat, and lose nothing. The room closes if no player is left in it.',

  players: 'Players',
  board: 'Board',
  yourTurn: 'Your turn',
  turnOf: (name: string) => `${name} to move`,
  timeLeft: 'Time left for this move',
  moveNotUnderstood: 'The game did not understand this move.',
  slowMove: 'Your move is on its way…',
  slowBot: 'The bot has not moved. If this goes on, tell whoever runs the server.',
  resign: 'Resign',
  resignWhy: 'You lose the match.',
  draw: 'It is a draw',
  endings: {
    played: '',
    resigned: 'The match ended with a resignation.',
    timed_out: 'The time for a move ran out.',
  },
  movesInAll: (n: number) => `${n} move${n === 1 ? '' : 's'} in all`,
  notCounted: 'This match does not count for the leaderboards.',
  drawnByServer:
    'This board is the server’s own account of the log. The browser has not checked it.',
};
