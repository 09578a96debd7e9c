/** What is said of the refusals of Tetris, by their reason. */

export const en = {
  teams_do_not_fit: 'Teams need a Versus room with at least one seat for each team.',
  versus_only: 'Only Versus has rounds, handicaps and rules that can be changed.',
  solo_in_a_room: 'A room plays Versus or the Classic race.',
  seat_not_yours: 'That board is another player’s.',
  no_such_team_seat: 'This room has no such seat or team.',
  board_out: 'Your board is already out of play. The game ends by itself when the others are done.',
  keys_out_of_step: 'Your board is out of step with the server’s, and is catching up.',
  keys_ahead_of_clock: 'Your board is ahead of the match’s clock, and is waiting for it.',
  keys_too_fast: 'That is more keys than the game takes in so short a time.',
  match_clock_stopped: 'The clock is stopped just now.',
  match_clock_runs: 'The game is already running.',
  match_cannot_pause: 'Only a solo game can be paused.',
  run_paused_often: 'This run has been paused too many times to be paused again.',
  no_targets: 'You can aim only in Versus, while your board is in play.',
  not_an_opponent: 'That board is not an opponent’s.',
  aimed_often: 'You have changed your aim too many times in this match.',
};
