import { number } from '../i18n/format';
import type { en } from './en';

const yours = (n: number) => (n === 1 ? 'votre unique coup' : `vos ${number(n)} coups`);
const signed = (n: number) => `${yours(n)}, ${n === 1 ? 'signé' : 'signés'} par vous`;

export const fr: typeof en = {
  checking: 'Vérification du journal…',
  notChecked: 'Le journal n’a pas été vérifié.',
  notPlayedHere: 'Ce navigateur n’a pas trace d’avoir joué cette partie.',
  checkLog: 'Vérifier son journal',
  proven: {
    exact: (n) => `Le journal contient exactement ${signed(n)}`,
    signed: (n) => `Le journal contient ${signed(n)}`,
    otherDevice: (n) =>
      `Le journal contient ${signed(n)}, en tout ou en partie avec la clé d’un autre appareil`,
    exactButUnsigned: (n) =>
      `Le journal contient exactement ${yours(n)}, mais tout n’est pas signé`,
    unsigned: (n) =>
      `Le journal contient ${n === 1 ? 'un coup' : `${number(n)} coups`} à votre nom, mais ce navigateur n’a pas tout envoyé, tout n’est pas signé`,
    noMoves: 'Le journal ne contient aucun coup de vous',
    contributed: ', et vous avez contribué au tirage de la graine',
    sound: 'Le journal est vérifié.',
    allSigned: 'Le journal est vérifié, et chaque coup est signé par son joueur.',
    unsignedOthers: (n, opponents) =>
      opponents === 1
        ? 'Votre adversaire n’a pas signé tous ses coups.'
        : n === 1
          ? 'Un joueur n’a pas signé tous ses coups.'
          : `${number(n)} joueurs n’ont pas signé tous leurs coups.`,
  },
  restored:
    'Le serveur a été restauré depuis une sauvegarde pendant cette partie. Il peut manquer des coups au journal.',
  unconfirmed: 'Le journal est cohérent, mais ce navigateur ne connaît pas la clé qui l’a scellé.',
  contradicted: 'Ce journal n’est pas fiable.',
  contradictions: {
    unsound: 'Il échoue à sa propre vérification.',
    commitment: 'Sa graine n’est pas celle sur laquelle le serveur s’était engagé.',
    contribution: 'Il y manque votre contribution à la graine, que le serveur avait reçue.',
    request: 'Un de vos coups, que le serveur avait accepté, est modifié ou absent.',
    inputs: 'Vos coups ne sont pas ceux que le serveur vous a montrés à la fin de la partie.',
    resealed: 'Ce n’est pas le journal que le serveur vous avait montré.',
  },
  seeLog: 'Voir le journal',
  saveEvidence: 'Enregistrer les preuves',
  gameContradicted:
    'Le journal d’une de vos parties contredit ce que ce navigateur a vu. Enregistrez les preuves, et montrez-les à un arbitre.',
  seeGame: 'Voir la partie',
  dismiss: 'Masquer cet avertissement',
  strangeKeys: (n) =>
    `Votre compte a ${n === 1 ? 'une clé' : `${number(n)} clés`} de signature que ce navigateur ne connaît pas.`,
  reviewKeys: 'Était-ce vous ?',
  keys: {
    title: 'Clés et preuves',
    why: 'Chacun de vos appareils signe vos coups avec sa propre clé, si bien que même le serveur ne peut pas les changer sans que cela se voie.',
    none: 'Vous n’avez pas encore de clé. Cet appareil en crée une à votre première partie.',
    here: 'Cet appareil',
    yours: 'À vous',
    older: 'Antérieure à cet appareil',
    strange: 'Inconnue ici',
    notYours: 'Pas à vous',
    strangeWhy:
      'Elle est à vous si vous avez joué à ce moment-là sur un autre appareil ou navigateur. Sinon, retirez-la et changez de mot de passe.',
    entered: (time) => `Inscrite le ${time}.`,
    withdrawn: (time) => `Retirée le ${time}.`,
    thatWasMe: 'C’était moi',
    notMe: 'Ce n’était pas moi',
    withdraw: 'Retirer la clé',
    withdrawWhy:
      'D’ici 10 minutes, elle ne pourra plus signer dans une nouvelle partie, et c’est définitif. Ce qu’elle a signé reste valable. Un de vos appareils qui l’utilisait se crée une nouvelle clé.',
    evidenceWhy: (games) =>
      `Les preuves contiennent vos clés publiques, votre reçu et ce que ce navigateur a envoyé dans vos ${games} dernières parties. Rien n’y est secret, et vous pouvez les remettre à un arbitre.`,
    secretWhy:
      'Avec la clé secrète de cet appareil, un autre de vos appareils peut signer comme lui. Ne donnez ce fichier à personne.',
    saveKey: 'Enregistrer la clé secrète',
    loadKey: 'Charger une clé secrète',
    loaded: 'Cet appareil signe désormais avec cette clé.',
  },
};
