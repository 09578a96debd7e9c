import { describe, expect, test } from 'vitest';
import { Key } from '../../../services/ludolog/tetris/page/engine/keys';
import { seatsInPlay } from '../../../services/ludolog/tetris/page/match/scene';
import { readThumbnail, thumbnailOf } from '../../../services/ludolog/tetris/page/match/thumbnail';
import type { Event } from '../../../services/ludolog/tetris/page/match/wire';
import { boardWith } from './boards';
import { opening, ScriptedServer } from './scriptedServer';

const room = () => new ScriptedServer(opening('versus', ['me', ...'abcdefghi']));
const drop = (seat: number, start = 0): Event => ({
  ...{ type: 'keys_played', seat, start },
  ...{ end: start + 12, keys: [Key.HardDrop] },
});
const fall = (seat: number, place: number): Event[] => [
  { type: 'board_left', seat },
  { type: 'knocked_out', seat, frame: 0, place },
];
const aims = (server: ScriptedServer) => server.inbox.filter(({ type }) => type === 'aim');

describe('the mirror', () => {
  test('takes events about boards that it does not hold', () => {
    const server = room();
    server.announce(server.attack(2, 30, 1, 7), server.attack(3, 30, 8, 0), ...fall(6, 10));
    expect([...server.client.match.boards.keys()]).toEqual([0, 1, 2, 3]);
    expect(seatsInPlay(server.client)).toEqual([0, 1, 2, 3, 4, 5, 7, 8, 9]);
    expect(server.client.boardOf(0).dump().garbage).toEqual([[30, 3, 0]]);
  });

  test('keeps unsent keys over a change of focus', () => {
    const server = room();
    server.client.press(Key.HardDrop);
    server.client.follow(7);
    server.pass(14);
    server.answerFocus();
    server.client.flush();
    server.accept();
    expect(server.match.board(0).placed).toBe(1);
    expect(server.client.boardOf(0).dump()).toEqual(server.match.board(0).dump());
  });
});

describe('a board that the viewer picks', () => {
  test('is shown once it has come, and then moves with the server’s', () => {
    const server = room();
    server.announce(drop(7), drop(1));
    server.client.follow(7);
    server.pass(1);
    expect([server.focuses[0].on, server.client.followed]).toEqual([
      [7, 1, 2],
      [1, 2, 3],
    ]);
    server.answerFocus();
    expect(server.client.followed).toEqual([7, 1, 2]);
    expect(server.client.boardOf(1).frame).toBeLessThan(3);
    server.announce(drop(7, 12));
    server.pass(20);
    for (const seat of [1, 7]) {
      expect(server.client.boardOf(seat).dump()).toEqual(server.match.board(seat).dump());
    }
  });

  test('needs no request if it is already followed', () => {
    const server = room();
    server.client.follow(3);
    server.pass(60);
    expect([server.client.followed, server.focuses]).toEqual([[3, 2, 1], []]);
  });

  test('is asked for at most twice a second, and the last choice wins', () => {
    const server = room();
    for (let frame = 0; frame < 120; frame++) {
      server.client.follow(1 + (frame % 9));
      server.pass(1);
    }
    server.client.follow(8);
    server.pass(31);
    const times = server.focuses.map(({ time }) => time);
    expect(Math.min(...times.slice(1).map((time, n) => time - times[n]))).toBeGreaterThanOrEqual(
      500,
    );
    server.answerFocus();
    expect(server.client.followed[0]).toBe(8);
  });

  test('is asked for again if a snapshot comes without it', () => {
    const server = room();
    server.client.follow(7);
    server.pass(1);
    server.client.freeze();
    expect(server.client.wanted).toEqual([7, 1, 2]);
    server.snapshot();
    server.pass(31);
    expect(server.focuses.map(({ on }) => on)).toEqual([
      [7, 1, 2],
      [7, 1, 2],
    ]);
  });
});

test('a followed board that falls gives way to an attacker after a second', () => {
  const server = room();
  server.announce(server.attack(1, 30, 8), ...fall(2, 10));
  server.pass(55);
  expect(server.focuses).toEqual([]);
  server.pass(10);
  server.answerFocus();
  expect(server.client.followed).toEqual([1, 8, 3]);
});

describe('aim', () => {
  test('shows at once, and is sent until the server has it', () => {
    const server = room();
    server.client.sights.take('weakest');
    expect(server.client.moment.aim).toBe('weakest');
    server.pass(130);
    expect(aims(server)).toEqual(Array(2).fill({ type: 'aim', at: 'weakest' }));
    server.announce({ type: 'aimed', seat: 0, at: 'weakest' });
    server.pass(130);
    expect(aims(server)).toHaveLength(2);
  });

  test('steps over teammates and the fallen, and lapses when its target falls', () => {
    const teams = opening('versus', ['me', ...'abcde']).map((event, index) =>
      event.type === 'seat_taken' ? { ...event, team: (index - 1) % 2 } : event,
    );
    const server = new ScriptedServer(teams);
    const { sights } = server.client;
    server.announce(...fall(3, 6));
    sights.take(2);
    expect([sights.aim, server.client.followed[0]]).toEqual(['random', 2]);
    const steps = [1, 1, 1, -1].map((step) => (sights.step(step as 1), sights.aim));
    expect(steps).toEqual([1, 5, 1, 5]);
    server.announce(...fall(5, 5));
    expect([sights.aim, server.client.moment.aim]).toEqual(['random', null]);
  });

  test('is not offered in a duel', () => {
    const server = new ScriptedServer();
    server.client.sights.take('weakest');
    server.pass(30);
    expect([server.client.moment.aim, aims(server)]).toEqual([null, []]);
  });

  test('marks attackers and one’s victim for a while', () => {
    const server = room();
    server.announce(server.attack(1, 20, 8), server.attack(1, 20, 0, 5));
    expect(server.client.sights.crossfire).toEqual({ target: 5, attackers: [8] });
    server.pass(8 * 60);
    expect(server.client.sights.crossfire).toEqual({ target: null, attackers: [] });
  });
});

test('a thumbnail from the wire equals that of its board', () => {
  const board = boardWith('versus', 'T', '.........#', '..........', '#.......##');
  const bytes = Uint8Array.of(0, 0b1, 0b11, 0, 0b100000);
  expect(readThumbnail(bytes)).toEqual(thumbnailOf(board));
  expect(readThumbnail(Uint8Array.of(128 + 5))).toEqual({ rows: [], pending: 5, away: true });
});
