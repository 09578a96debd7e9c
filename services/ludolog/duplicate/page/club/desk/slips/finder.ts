/** From what was copied off a slip to the moves that it may mean. */

import { Refusal } from '@webclient/api/http';
import { solve, type Solutions } from '../../../routes';
import { coordOf, EMPTY, EMPTY_BOARD, rowsOf, SIZE, squaresFrom } from '../../../rules/board';
import { fold, orRefusal, readCoord, readWord } from '../../../rules/notation';
import { lay, wordsFormed, type Position } from '../../../rules/position';
import type { Move, Turn, View } from '../../../wire';
import type { Copied } from './line';

const MOST_SOLUTIONS = 500;

export interface Candidate extends Move {
  /** It can lie there, but forms a word that is not valid. */
  isVoid?: boolean;
}

export interface Found {
  by: 'score' | 'word';
  moves: Candidate[];
  /** The solver listed only some of the moves with that score. */
  isPartial?: boolean;
}

const capitals = ({ word }: Move): string => word.toUpperCase();

/** For one move of the game. */
export class Finder {
  private readonly solved = new Map<number, Promise<Solutions>>();

  constructor(
    readonly position: Position,
    private readonly turn: Turn,
    private readonly view: () => View,
  ) {}

  /** Whether a word counts at its best square, wherever the slip puts it. */
  get needsNoSquare(): boolean {
    return (
      this.position.board === EMPTY_BOARD && !!this.view().options.arbitration?.best_first_word
    );
  }

  /** As the server will read a whole word. It throws why the word cannot lie there. */
  read(word: string, coord?: string): Move {
    return this.needsNoSquare
      ? lay(this.position, word.toUpperCase())
      : lay(this.position, word, coord);
  }

  /** For a slip that lacks its word, the end of its word, or its square. */
  async find({ letters = '', square, claimed, abridged }: Copied): Promise<Found> {
    if (claimed !== undefined && (abridged || !letters)) {
      const found = await this.byScore(claimed, fold(letters), square && readCoord(square));
      if (found.moves.length || letters.length < 2) return found;
    }
    const places = await this.places(readWord(letters));
    const asClaimed = places.filter(({ score }) => score === claimed);
    return { by: 'word', moves: asClaimed.length ? asClaimed : places };
  }

  /** Where a word lies, best first. Squares at which it is void are listed only if all are. */
  async places(word: string): Promise<Candidate[]> {
    const laid = this.coordsFor(word)
      .map((coord) => orRefusal(() => this.read(word, coord)))
      .filter((move): move is Move => !(move instanceof Refusal))
      .sort((one, other) => other.score - one.score);
    const judged = await Promise.all(
      this.distinct(laid).map(async (move) => ({ ...move, isVoid: !(await this.isValid(move)) })),
    );
    return judged.some((it) => !it.isVoid) ? judged.filter((it) => !it.isVoid) : judged;
  }

  private async byScore(score: number, letters: string, coord?: string): Promise<Found> {
    const { total, moves } = await this.scoring(score);
    const start = letters.toUpperCase().replace(/[^A-Z]/g, '');
    // The solver does not know a placed word that the arbiter had to accept.
    const { placed } = this.turn;
    const matches = this.distinct(placed.score === score ? [...moves, placed] : moves)
      .filter((move) => capitals(move).startsWith(start) && (!coord || move.coord === coord))
      .filter((move) => !this.rulingsOn(move).includes(false))
      .sort((one, other) => capitals(one).localeCompare(capitals(other)));
    const whole = matches.filter((move) => capitals(move) === start);
    return { by: 'score', moves: whole.length ? whole : matches, isPartial: total > moves.length };
  }

  private coordsFor(word: string): string[] {
    const { board } = this.position;
    const fits = (square: number, index: number) =>
      [EMPTY, word[index].toUpperCase()].includes(board[square].toUpperCase());
    return [false, true]
      .flatMap((down) => Array.from({ length: SIZE * SIZE }, (_, square) => ({ square, down })))
      .filter((start) => squaresFrom(start, word.length).every(fits))
      .map(coordOf);
  }

  /** Moves that differ only in their blanks are one slip. */
  private distinct(moves: Move[]): Move[] {
    const keyOf = (move: Move) => capitals(move) + (this.needsNoSquare ? '' : ` ${move.coord}`);
    return [...new Map(moves.map((move) => [keyOf(move), move])).values()];
  }

  private rulingsOn(move: Move): (boolean | undefined)[] {
    return wordsFormed(this.position.board, move).map((word) => this.view().rulings[word]);
  }

  /** It only sorts out what is offered, so a doubt counts as valid. The server judges the slip. */
  private async isValid(move: Move): Promise<boolean> {
    const rulings = this.rulingsOn(move);
    if (rulings.some((ruling) => ruling !== undefined)) return !rulings.includes(false);
    const { total, moves } = await this.scoring(move.score);
    const isIt = (each: Move) => each.coord === move.coord && capitals(each) === capitals(move);
    return total > moves.length || moves.some(isIt);
  }

  private scoring(score: number): Promise<Solutions> {
    if (score > Math.max(this.turn.top, this.turn.tops[0].score)) {
      return Promise.resolve({ total: 0, moves: [] });
    }
    const { board, rack, formula } = this.position;
    const problem = { board: rowsOf(board), rack, formula, lexicon: this.view().lexicon.name };
    const solving = this.solved.get(score) ?? solve({ ...problem, limit: MOST_SOLUTIONS, score });
    this.solved.set(score, solving);
    solving.catch(() => this.solved.delete(score));
    return solving;
  }
}
