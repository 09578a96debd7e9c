/** What is said of the refusals of Tetris and of its queues, by their reason. */

import type { Facts } from '@webclient/i18n/shell';

export const en = {
  bots_outnumber_seats: ({ most }: Facts) =>
    `There are more bots than free seats. The most that fit is ${most}.`,
  teams_do_not_fit: 'Teams need a Versus room with at least one seat for each team.',
  rounds_need_a_duel: 'Only a Versus room of two seats, without teams, can be played in rounds.',
  seat_held: 'You already have a seat in this room.',
  seatless: 'You have no seat in this game.',
  seat_not_yours: 'That board is another player’s.',
  room_arranged: 'This room is only for the players whom the queue brought together.',
  room_host_only: 'Only the room’s host can do that.',
  too_few_free_seats: ({ free }: Facts) =>
    free === '0' ? 'Every seat in this room is taken.' : `Only ${free} more can sit here.`,
  no_such_team_seat: 'This room has no such seat or team.',
  occupant_gone: 'That player or bot has already left the room.',
  not_a_bot: 'That seat is not a bot’s any more.',
  no_opponent: 'A match needs an opponent. Invite someone, or add a bot.',
  match_started: 'The match has already started.',
  seats_changed_often: 'The seats of this room have changed too many times. Create another room.',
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
  no_such_queue: 'There is no such queue on this server.',
  other_queue: 'You have joined another queue, perhaps in another tab.',
  queues_full: 'The queues are full. Try again in a moment.',
  ranked_bot: 'Bots cannot play ranked duels. Quick play is open to them.',
  ranked_guest: 'Ranked duels need an account with a password.',
};
