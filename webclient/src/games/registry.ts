/** The games whose pages are built into the client, and those that the server has as plug-ins. */

import { Refusal } from '../api/http';
import { kindOf } from '../api/ids';
import { server } from '../shell/session';
import type { Game } from './game';

const pages = import.meta.glob<{ default: Game }>('../../../services/ludolog/*/page/index.ts');
const BUILT_IN = new Map(
  Object.entries(pages).map(([path, load]) => [path.split('/').at(-3), load]),
);
const plugins = new Map<string, Promise<Game>>();

export type Games = Record<string, Game | undefined>;

/** Such a game opens with no word from the server. */
export const isBuiltIn = (kind: string): boolean => BUILT_IN.has(kind);

async function loadPlugin(kind: string): Promise<Game> {
  const { turnBasedGame } = await import('../turns/game');
  return turnBasedGame(
    kind,
    server.peek()?.plugins.find((plugin) => plugin.kind === kind),
  );
}

export async function loadGame(kind: string): Promise<Game> {
  const builtIn = BUILT_IN.get(kind);
  if (builtIn) return (await builtIn()).default;
  if (!server.peek()?.games.includes(kind)) throw new Refusal('not_found');
  const plugin = plugins.get(kind) ?? loadPlugin(kind);
  plugins.set(kind, plugin);
  return plugin;
}

/** Those that the server has. */
export async function loadGames(): Promise<Games> {
  const kinds = server.peek()?.games ?? [];
  const loading = kinds.map(async (kind) => [kind, await loadGame(kind)] as const);
  const games = await Promise.all(loading);
  return Object.fromEntries(games.sort(([, one], [, other]) => one.place - other.place));
}

export const modeName = (game: Game | undefined, mode: string): string =>
  game?.words().modes[mode] ?? mode;

/** Those that are played in lasting rooms. */
export const kindsWithRooms = (games: Games): string[] =>
  Object.keys(games).filter((kind) => games[kind]?.rooms);

export function boardName(games: Games, board: string): string {
  const kind = kindOf(board);
  return modeName(games[kind], board.slice(kind.length + 1));
}
