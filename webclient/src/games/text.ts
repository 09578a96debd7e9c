import { catalogue } from '../i18n/catalogue';

const en = {
  delayed: (seconds: number) => `Spectators see this game ${seconds} s late.`,
  chatNeedsName: 'You need a name to read the chat and to write in it.',
};

const fr: typeof en = {
  delayed: (seconds) => `Le public voit la partie en différé de ${seconds}\u00a0s.`,
  chatNeedsName: 'Il vous faut un nom pour lire la discussion et y écrire.',
};

/** What is said to those who only watch. */
export const text = catalogue(en, fr);
