import { expect, test } from 'vitest';
import { possibleTargets } from '../../../services/ludolog/tetris/page/match/aims';
import type { Aim } from '../../../services/ludolog/tetris/page/match/wire';
import { paint } from './boards';
import { opening, ScriptedServer } from './scriptedServer';

// Seat 1 is a teammate and seat 5 is out. Seat 2 attacked seat 0 and then turned to seat 4.
test.each<[Aim, number[]]>([
  ['random', [2, 3, 4]],
  ['attackers', [3]],
  ['weakest', [2, 4]],
  [4, [4]],
  [5, [2, 3, 4]],
])('the aim %s names %j', (at, targets) => {
  const server = new ScriptedServer(opening('versus', ['me', ...'abcde']));
  const { match } = server;
  match.seats.forEach((seat, number) => (seat.team = Math.floor(number / 2)));
  paint(match.board(1), ...Array(9).fill('#.........'));
  paint(match.board(2), ...Array(3).fill('#.........'));
  paint(match.board(4), '#.........');
  server.announce(
    server.attack(1, 30, 2, 0),
    server.attack(2, 30, 2, 4),
    server.attack(1, 30, 3, 0),
    server.attack(1, 30, 5, 0),
    { type: 'board_left', seat: 5 },
    { type: 'aimed', seat: 0, at },
  );
  expect(possibleTargets(match, 0)).toEqual(targets);
});
