export const en = {
  passwordLength: (least: number, most: number) => `${least} to ${most} characters.`,
  show: 'Show',
  hide: 'Hide',
  thePassword: 'the password',
  passwordAdded: 'Your password is added. You can now sign in with it on any device.',
  signedOut: 'You are signed out.',
  deleted: 'Your account is deleted.',
  signedInAs: (name: string) => `This browser is now signed in as ${name}.`,

  switchAccount: 'Use another account',
  loseGuest: (name: string) => `Lose ${name} for good?`,
  loseGuestWhy:
    'A guest has no password, and so no way back. You would lose this name, your results, games and saved nets, and the drafts and offline games in this browser.',
  keepThen: { logout: 'Add a password and sign out', login: 'Add a password and go on' },
  leaveAnyway: { logout: 'Sign out anyway', login: 'Sign in anyway' },
  deleteHereToo:
    'Your saved nets go too, and your drafts, offline games, signing key and evidence in this browser.',

  onDevice: 'Kept only on this device',
  onDeviceWhy: 'The server has no copy of these:',
  onDeviceThings: (ofGames: string[]) => [
    'Your receipt, which would show it if the server changed its history',
    'Your secret signing key, and the evidence of what you sent in your games',
    'Drafts of nets that you have not saved',
    ...ofGames,
    'Your theme, language and sound, and whom you have muted',
  ],
  guestOnDevice: 'As a guest you have no way back in. Add a password to keep your account.',
  otherWaysIn: 'Other ways in',
  codes: {
    transfer: {
      title: 'Move to another device',
      why: 'A code signs another device in to this account, once, within 10 minutes. This one stays signed in.',
      how: 'Scan this with the other device. Or open “Sign in” there, choose “I have a code”, and type it.',
    },
    recovery: {
      title: 'Get a recovery code',
      why: 'This server sends no mail. If you ever cannot sign in, a recovery code lets you choose a new password. A new code replaces the one before.',
      how: 'Keep this code somewhere safe, as it is not shown again. It works once, and whoever has it can take the account.',
    },
  },
  makeCode: 'Make the code',
  code: 'Code',
  haveCode: 'I have a code',
  useCode: 'Sign in with a code',
  useCodeWhy: 'Use a code from your own other device, or your recovery code.',
  persistence: {
    granted: 'This browser has promised to keep them until you clear its data.',
    open: 'This browser has not promised to keep them. It may clear them when it is short of room or, in Safari, after a week without a visit.',
    denied:
      'This browser has declined to promise. It may clear them when it is short of room or, in Safari, after a week without a visit. Bookmarking or installing the site can change its mind.',
    impossible:
      'At this address the browser cannot be asked to keep them, which takes HTTPS. It may clear them when it is short of room or, in Safari, after a week without a visit.',
  },
  askToKeep: 'Ask the browser to keep them',
};
