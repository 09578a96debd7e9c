import { number } from '../../i18n/format';
import type { analysisEn } from './analysis.en';
import { some } from './fr';

export const analysisFr: typeof analysisEn = {
  nothingToAnalyse: 'Dessinez ou ouvrez un réseau pour l’analyser ici.',
  notAnalysed: 'Le réseau n’a pas été analysé dans son état actuel.',
  analyseNow: 'Analyser le réseau',
  analyseAgain: 'Relancer',
  stateLimit: 'Limite de la recherche',
  upToStates: (n) => `${number(n)} états max.`,
  analysing: 'Analyse en cours…',
  phases: {
    waiting: 'En attente de son tour…',
    searching: 'Exploration des marquages…',
    compiling: 'Préparation de la recherche rapide…',
    covering: 'Recherche des places non bornées…',
    judging: 'Vérification des propriétés…',
    invariants: 'Calcul des invariants…',
  },
  foundSoFar: (states, edges) => `${some(states, 'état')}, ${some(edges, 'arc')}`,
  states: 'États',
  edges: 'Arcs',
  mostTokens: 'Borne',
  stoppedAfter: (n) => `La recherche s’est arrêtée après ${some(n, 'marquage')}.`,
  verdicts: {
    bounded: {
      name: 'Caractère borné',
      yes: ['Borné', 'Aucune place ne peut se remplir sans fin.'],
      no: ['Non borné', 'Des jetons peuvent s’accumuler sans fin.'],
      about: (place) => `Des jetons peuvent s’accumuler sans fin dans « ${place} ».`,
    },
    safe: {
      name: 'Caractère sauf',
      yes: ['Sauf', 'Aucune place ne contient jamais plus d’un jeton.'],
      no: ['Non sauf', 'Une place peut contenir deux jetons ou plus.'],
      about: (place) => `« ${place} » peut contenir deux jetons ou plus.`,
    },
    deadlock: {
      name: 'Blocage',
      yes: [
        'Blocage possible',
        'Le réseau peut atteindre un marquage où rien n’est franchissable.',
      ],
      no: ['Sans blocage', 'Une transition au moins est toujours franchissable.'],
    },
    live: {
      name: 'Vivacité',
      yes: ['Vivant', 'Quoi qu’il arrive, chaque transition peut encore être franchie.'],
      no: ['Non vivant', 'Une transition peut être perdue pour de bon.'],
      about: (transition) =>
        `Il peut arriver que « ${transition} » ne soit plus jamais franchissable.`,
    },
    no_dead_transitions: {
      name: 'Transitions mortes',
      yes: ['Aucune transition morte', 'Chacune peut être franchie au moins une fois.'],
      no: ['Transitions mortes', 'Certaines ne sont jamais franchissables.'],
    },
    reversible: {
      name: 'Réversibilité',
      yes: ['Réversible', 'On peut toujours revenir au marquage initial.'],
      no: ['Non réversible', 'Le réseau peut atteindre un marquage sans retour au départ.'],
    },
    conservative: {
      name: 'Conservation stricte',
      yes: ['Strictement conservatif', 'Le nombre de jetons ne change jamais.'],
      no: ['Non strictement conservatif', 'Le nombre de jetons peut changer.'],
    },
    weighted_conservative: {
      name: 'Conservation pondérée',
      yes: ['Conservatif avec des poids', 'Cette somme ne change jamais :'],
      no: [
        'Non conservatif avec des poids',
        'Aucune somme de toutes les places, à poids positifs, n’est constante.',
      ],
    },
    reachable: {
      name: 'Accessibilité',
      yes: ['Accessible', 'Le réseau peut atteindre exactement ce marquage.'],
      no: ['Inaccessible', 'Aucune séquence ne mène exactement à ce marquage.'],
    },
    coverable: {
      name: 'Couverture',
      yes: ['Couvrable', 'Le réseau peut atteindre un marquage qui a au moins ces jetons.'],
      no: ['Non couvrable', 'Aucun marquage accessible n’a tous ces jetons à la fois.'],
    },
  },
  undecided: (property) => `${property} : indéterminé`,
  reasons: {
    states: (n) => `La limite de ${some(n, 'état')} a été atteinte.`,
    time: (n) => `La limite de ${some(n, 'seconde')} a été atteinte.`,
    memory: (n) => `La limite de ${number(n)} Mo de mémoire a été atteinte.`,
    unbounded: () => 'Le réseau n’est pas borné, et la couverture ne permet pas de conclure.',
    invariants: (n) =>
      n
        ? `Le calcul des invariants demandait plus de ${some(n, 'ligne')}.`
        : 'Les poids des invariants sont trop grands.',
  },
  showMe: (firings) => (firings ? `Montrer : ${some(firings, 'franchissement')}` : 'Montrer'),
  question: 'Un marquage est-il accessible ?',
  askedMarking: 'Marquage à atteindre',
  ask: 'Vérifier',
  markingHelp:
    'Citez les places par identifiant ou par nom, comme « p1, 2 p3 », ou donnez un vecteur, comme « 1, 0, 2 ».',
  badMarking: {
    unknown: (term) =>
      `Aucune place ne s’appelle « ${term} ». Séparez les places par des virgules.`,
    ambiguous: (term) => `Plusieurs places s’appellent « ${term} ». Donnez un identifiant.`,
    count: (term) => `« ${term} » demande un nombre entier de jetons, jusqu’à 1 000 000 000.`,
    length: (term) => `Le vecteur (${term}) doit avoir un nombre par place.`,
  },
  bounds: 'Borne de chaque place',
  invariants: {
    place: ['Invariants de places', 'Des sommes de jetons qu’aucun franchissement ne change.'],
    transition: [
      'Invariants de transitions',
      'Des franchissements qui, ensemble, laissent le marquage inchangé.',
    ],
  },
  onlyNonNegative: 'Seuls ceux sans poids négatif sont cherchés.',
  noInvariants: 'Il n’y en a pas de tel.',
  pickOut: 'Repérer sur le dessin',
  reachableMarkings: 'Marquages accessibles',
  goThere: 'Jouer le chemin qui y mène',
  wayTo: (marking) => `Un plus court chemin vers ${marking}.`,
  graph: 'Graphe des marquages',
  showGraph: 'Dessiner le graphe des marquages',
  showNet: 'Revenir au réseau',
  noGraph: 'Le graphe des marquages est dessiné jusqu’à 200 marquages et 2 000 arcs.',
  asVectors: 'Vecteurs',
  downloadGraph: 'Image SVG',
  backToAnalysis: 'Revenir à l’analyse',
  incidence: 'Matrice d’incidence',
  incidenceMeaning:
    'Ce qu’un franchissement ajoute à chaque place : les sorties moins les entrées.',
  graphHint: 'Cliquez sur un marquage pour jouer le chemin qui y mène.',
  initial: 'départ',
  dead: 'blocage',
};
