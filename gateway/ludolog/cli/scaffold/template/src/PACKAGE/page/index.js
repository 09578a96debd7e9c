// The game's page. Ludolog draws all the rest: rooms, clocks, results and replays.

const ROWS = 6;

export const stylesheet = 'style.css';

export const words = {
  en: {
    title: 'Connect Four',
    blurb: 'Drop your discs, and be the first to line up four.',
    help: [
      'Take turns to drop a disc into a column. It falls to the lowest free space.',
      'Four of your discs in a line win: across, upright or on a slant. A full board is a draw.',
    ],
    sides: ['Red rings', 'Yellow stars'],
    refusals: { column_full: 'That column is full.' },
    discs: ['red', 'yellow'],
    column: (number, discs) => `Column ${number}: ${discs || 'empty'}`,
  },
  fr: {
    title: 'Quatre en ligne',
    blurb: 'Lâchez vos pions, et soyez le premier à en aligner quatre.',
    help: [
      'À tour de rôle, lâchez un pion dans une colonne. Il tombe sur la plus basse case libre.',
      'Quatre pions alignés gagnent : en long, en hauteur ou en biais. Une grille pleine fait match nul.',
    ],
    sides: ['Ronds rouges', 'Étoiles jaunes'],
    refusals: { column_full: 'Cette colonne est pleine.' },
    discs: ['rouge', 'jaune'],
    column: (number, discs) => `Colonne ${number} : ${discs || 'vide'}`,
  },
};

// Called with an empty root after each change. `view` is what the rules' own `view` returns.
export function draw(root, { view, canMove, text, play }) {
  root.className = 'board';
  view.columns.forEach((discs, column) => {
    const button = document.createElement('button');
    button.ariaLabel = text.column(column + 1, discs.map((owner) => text.discs[owner]).join(', '));
    button.disabled = !canMove || discs.length === ROWS;
    button.onclick = () => play({ type: 'drop', column });
    for (let row = 0; row < ROWS; row++) {
      const space = document.createElement('span');
      if (row < discs.length) space.dataset.disc = discs[row];
      space.classList.toggle('next', row === discs.length);
      space.classList.toggle(
        'winning',
        view.line.some(([x, y]) => x === column && y === row),
      );
      button.append(space);
    }
    root.append(button);
  });
}
