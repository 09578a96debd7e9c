import { Refusal } from '../api/http';
import type { Game } from './game';

const GAMES: Record<string, () => Promise<{ default: Game }>> = {
  tetris: () => import('./tetris'),
  towerdefense: () => import('./towerdefense'),
  dice: () => import('./dice'),
  duplicate: () => import('./duplicate'),
};

export type Games = Record<string, Game | undefined>;

/** The ids of games and the names of leaderboards both start with their kind and a hyphen. */
export const kindOf = (id: string): string => id.split('-')[0];

export const isKnown = (kind: string): boolean => Object.hasOwn(GAMES, kind);

export async function loadGame(kind: string): Promise<Game> {
  if (!isKnown(kind)) throw new Refusal('not_found');
  return (await GAMES[kind]()).default;
}

export async function loadGames(): Promise<Games> {
  const kinds = Object.keys(GAMES);
  const games = await Promise.all(kinds.map(loadGame));
  return Object.fromEntries(kinds.map((kind, index) => [kind, games[index]]));
}

export const modeName = (game: Game | undefined, mode: string): string =>
  game?.words().modes[mode] ?? mode;

export function boardName(games: Games, board: string): string {
  const kind = kindOf(board);
  return modeName(games[kind], board.slice(kind.length + 1));
}
