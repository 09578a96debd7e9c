export const en = {
  copyLink: 'Copy the link to this moment',
  pastTheEnd: (steps: number) => `This game has no such step: its last is step ${steps}.`,
  toLast: 'Go to the last step',
  malformed:
    'That is not a moment. A moment is a game’s id, then “@”, then the number of a step from 1.',
  toStart: 'Open the game at its start',
};
