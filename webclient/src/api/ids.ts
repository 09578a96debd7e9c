/** The ids of games and the names of leaderboards both start with their kind and a hyphen. */
export const kindOf = (id: string): string => id.split('-')[0];

export const gamePath = (gameId: string): string => `games/${encodeURIComponent(gameId)}`;
