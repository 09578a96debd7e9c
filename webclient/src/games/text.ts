import { catalogue } from '../i18n/catalogue';

const en = {
  delayed: (seconds: number) => `Spectators see this game ${seconds} s late.`,
  seatLost: 'You no longer have your seat.',
  chatNeedsName: 'You need a name to read the chat and to write in it.',
};

const fr: typeof en = {
  delayed: (seconds) => `Le public voit la partie en différé de ${seconds}\u00a0s.`,
  seatLost: 'Vous n’avez plus votre place.',
  chatNeedsName: 'Il vous faut un nom pour lire la discussion et y écrire.',
};

/** What is said to those who only watch. */
export const text = catalogue(en, fr);
