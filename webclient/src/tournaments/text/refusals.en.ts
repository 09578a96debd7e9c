import type { Facts } from '../../i18n/shell';

export const en = {
  no_such_tournament: 'There is no such tournament on this server. Check the link.',
  no_such_series: 'There is no such series on this server. Check the link.',
  no_such_match: 'That match has not been paired, or a ruling has undone it.',
  no_tournament_name: 'Give the tournament a name.',
  no_entrant_of_that_name: 'Nobody of that name was found in this tournament.',
  tournaments_full: 'The server holds all the tournaments that it can. Try again later.',
  too_many_tournaments: ({ most }: Facts) =>
    `You have ${most} unfinished tournaments. Finish or cancel one first.`,
  too_many_rehearsals: ({ most }: Facts) =>
    `You have ${most} rehearsals under way. Finish or cancel one first.`,
  series_full: ({ most }: Facts) =>
    `A series holds ${most} tournaments and events at most. Begin another.`,

  no_such_meeting: 'There is no such event on this server. Check the link.',
  no_meeting_name: 'Give the event a name.',
  meetings_full: 'The server holds all the events that it can. Try again later.',
  too_many_meetings: ({ most }: Facts) => `You have ${most} events. Delete one first.`,
  meeting_full: ({ most }: Facts) => `An event has ${most} games at most.`,
  game_counted: 'This game counts in another event. Take it out of that one first.',
  no_score_sheet: 'This game cannot count in an event, since it has no arbiter.',
  not_an_official: 'Only the arbiter of a game, or one of its correctors, can add it to an event.',

  no_such_discipline: 'This server cannot hold a tournament of that game.',
  start_is_past: 'That start has already passed. Choose a later time.',
  start_is_far: ({ days }: Facts) => `A tournament must start within ${days} days.`,
  no_rehearsal: 'The server has no bot to rehearse this tournament with.',
  no_ratings: 'This game has no ratings to seed by.',
  format_misfit: 'A contest needs a solo game, and every other format needs a game with rivals.',
  needs_two_players: 'This game cannot be played by two.',
  heat_too_large: ({ most }: Facts) => `A heat of this game has ${most} players at most.`,
  heat_is_one_game: 'A heat of this game is a single game. Set the match length to 1.',
  arena_too_long: ({ hours }: Facts) => `An arena lasts ${hours} hours at most.`,
  too_many_groups: ({ most }: Facts) =>
    `That many players make ${most} groups at most. Choose fewer groups, or allow more players.`,
  too_many_matches: ({ most }: Facts) =>
    `A round robin has ${most} matches at most. Add groups, or allow fewer players.`,
  cut_after_last: 'Nobody can go on from the last stage.',
  knockout_not_last: 'An elimination or heats must be the last stage.',
  bad_cut: ({ most }: Facts) =>
    `From 2 to ${most} players can go on to the next stage, since no more can be in this one.`,
  uneven_cut: ({ groups }: Facts) =>
    `As many players must go on from each group, so their number must be a multiple of ${groups}.`,
  capacity_below_entries: ({ least }: Facts) =>
    `${least} players have already entered. Allow at least as many.`,

  not_invited:
    'This tournament is by invitation. Ask an organiser for the link, and check that you have all of it.',
  already_entered: 'You have already entered.',
  entry_struck: 'An organiser has taken you out of this tournament.',
  entry_changed_often: ({ most }: Facts) =>
    `Your entry has changed ${most} times, and cannot change again.`,
  entry_closed: 'Entries are closed.',
  tournament_full: 'The tournament is full.',
  not_entered: 'That player is not in the tournament.',
  check_in_not_open: 'Check-in is not open.',
  already_checked_in: 'You have already checked in.',
  already_withdrawn: 'You are already out of the tournament.',
  no_contest: 'No contest is running.',
  not_in_contest: 'You are not playing in this contest.',
  attempt_open: 'Finish the attempt that you have begun.',
  no_attempt_left: 'You have used all your attempts.',
  tournament_started: 'The tournament has already started.',
  tournament_paused: 'The tournament is paused.',
  tournament_cancelled: 'The tournament is cancelled.',

  organisers_only: 'Only an organiser of this tournament or event can do that.',
  organiser_was_faster:
    'Another organiser has just changed the tournament, so nothing was done. Look at what they did before you send yours again.',
  too_many_acts: ({ most }: Facts) =>
    `The organisers have acted ${most} times. They can now only resume, finish or cancel.`,
  too_many_organisers: ({ most }: Facts) => `A tournament has ${most} organisers at most.`,
  founder_stays: 'Whoever made the tournament is always its organiser.',
  too_few_entrants:
    'Two players must be ready to play. Once check-in is open, only those who have checked in count.',
  not_paused: 'The tournament is not paused.',
  not_concluded: 'There are matches still to be played.',
  not_seeded_by_hand: 'This tournament is not seeded by hand.',
  not_playing: 'Only someone who plays can be disqualified.',
  would_undo: ({ count }: Facts) => `This would undo later matches (${count}).`,
  bye_stands: 'A bye has no result to change.',
  bad_places: 'Give each player a place from 1, or a forfeit.',
  needs_a_winner: 'This match cannot be drawn.',
};
