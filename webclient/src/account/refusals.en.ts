import type { Facts } from '../i18n/shell';

export const en = {
  name_too_long: ({ most }: Facts) => `A name can have ${most} characters at most.`,
  name_invisible: 'A name cannot contain invisible or control characters. Type it out again.',
  name_reserved: 'That name looks like what is shown for a bot or a deleted player. Pick another.',
  password_length: ({ least, most }: Facts) =>
    `A password must have ${least} to ${most} characters.`,
  wrong_current_password: 'That is not your current password.',
  no_password_yet: 'This account has no password yet. Add one first.',
  has_password: 'This account has been given another password already. Reload the page.',
  sign_up_differs:
    'An earlier try did make this account, and it has another password. Type that one, or sign in with it.',
  bad_code: 'That code is wrong, has been used, or is too old.',
  recovery_needs_password: 'With a recovery code, choose a new password.',
  settings_too_large: 'Your settings are too large for the server to keep.',
  account_changed: 'Another tab has changed who is signed in, so nothing was done.',
  body_too_large: ({ most }: Facts) =>
    `That is too large to send. The limit is ${Math.floor(Number(most) / 1024)} KiB.`,
  body_cut_short:
    'The request did not reach the server whole. Check your connection and try again.',
};
