import { Refusal } from '../api/http';
import type { Game } from './game';

const pages = import.meta.glob<{ default: Game }>('../../../services/ludolog/*/page/index.ts');
const GAMES = Object.fromEntries(
  Object.entries(pages).map(([path, load]) => [path.split('/').at(-3) ?? '', load]),
);

export type Games = Record<string, Game | undefined>;

/** The ids of games and the names of leaderboards both start with their kind and a hyphen. */
export const kindOf = (id: string): string => id.split('-')[0];

export const isKnown = (kind: string): boolean => Object.hasOwn(GAMES, kind);

export async function loadGame(kind: string): Promise<Game> {
  if (!isKnown(kind)) throw new Refusal('not_found');
  return (await GAMES[kind]()).default;
}

export async function loadGames(): Promise<Games> {
  const loading = Object.keys(GAMES).map(async (kind) => [kind, await loadGame(kind)] as const);
  const games = await Promise.all(loading);
  return Object.fromEntries(games.sort(([, one], [, other]) => one.place - other.place));
}

export const modeName = (game: Game | undefined, mode: string): string =>
  game?.words().modes[mode] ?? mode;

export function boardName(games: Games, board: string): string {
  const kind = kindOf(board);
  return modeName(games[kind], board.slice(kind.length + 1));
}
