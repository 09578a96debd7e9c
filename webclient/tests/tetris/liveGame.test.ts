import { describe, expect, test } from 'vitest';
import { Key, packKeys } from '../../../services/ludolog/tetris/page/engine/keys';
import type { ModernBoard } from '../../../services/ludolog/tetris/page/engine/modern';
import { deal, DOWN_THE_SHAFT, paint } from './boards';
import { opening, ScriptedServer } from './scriptedServer';

const NOTHING = { left: false, right: false, softDrop: false };
const own = (server: ScriptedServer) => server.client.boardOf(0) as ModernBoard;
const solo = () => new ScriptedServer(opening('sprint', ['me']));

function expectAgreement(server: ScriptedServer): void {
  server.client.flush();
  server.accept();
  expect(own(server).dump()).toEqual(server.match.board(0).dump());
}

describe('keys', () => {
  test('act before the server has heard of them, and go out every 12 frames', () => {
    const server = new ScriptedServer();
    server.pass(5);
    server.client.press(Key.HardDrop);
    expect([own(server).placed, server.inbox]).toEqual([1, []]);
    server.pass(20);
    expect(server.batches).toMatchObject([
      { start: 0, end: 12, keys: [16 * 5 + Key.HardDrop], checksums: [expect.any(Number)] },
      { start: 12, end: 24, keys: [], checksums: [] },
    ]);
    expectAgreement(server);
  });

  test('go out at once after an attack', () => {
    const server = new ScriptedServer();
    paint(server.match.board(0), ...Array(5).fill('#########.'));
    server.claim++;
    server.snapshot();
    DOWN_THE_SHAFT.forEach((key) => server.client.press(key));
    server.pass(1);
    expect(server.batches).toMatchObject([{ start: 0, end: 1 }]);
  });

  test('end with a batch one frame past a top-out', () => {
    const server = new ScriptedServer();
    server.pass(3);
    for (let piece = 0; piece < 20; piece++) server.client.press(Key.HardDrop);
    server.pass(40);
    expect(server.batches).toMatchObject([{ start: 0, end: 4 }]);
    server.accept();
    expect(server.match.board(0).outcome).toBe('topped_out');
  });

  test('are split to fit the limits after a long silence', () => {
    const server = new ScriptedServer();
    for (let frame = 0; frame < 600; frame++) {
      server.client.press(Key.Clockwise);
      if (frame < 200) server.client.press(Key.Anticlockwise);
      server.sleep(1);
    }
    server.pass(30);
    expect(server.batches.slice(0, 2).map(({ end }) => end)).toEqual([128, 312]);
    expect(server.batches[2].end).toBe(312 + 240);
    expectAgreement(server);
    expect(server.match.seats[0].keys).toBe(800);
  });

  test('wait while fewer than six dealt pieces are left', () => {
    const server = new ScriptedServer(opening('versus', ['me', 'rival'], deal('O', 7)));
    server.client.press(Key.HardDrop);
    server.client.press(Key.HardDrop);
    server.pass(5);
    expect([own(server).placed, own(server).frame]).toEqual([1, 1]);
    server.accept();
    server.announce({ type: 'pieces_dealt', pieces: deal('O', 7) });
    server.pass(5);
    expect(own(server).frame).toBe(10);
    expectAgreement(server);
  });
});

describe('garbage', () => {
  test('that is heard of late enters at the lock where the server put it', () => {
    const server = new ScriptedServer();
    server.pass(30);
    server.client.press(Key.HardDrop);
    server.pass(2);
    expect(own(server).entered).toBe(0);
    server.announce(server.attack(3, 25));
    expect([own(server).entered, own(server).placed, own(server).frame]).toEqual([3, 1, 32]);
    expectAgreement(server);
  });

  test('sent during a reconnect is neither lost nor doubled', () => {
    const server = new ScriptedServer();
    server.pass(12);
    server.client.press(Key.Clockwise);
    server.pass(12);
    server.accept({ silently: true });
    server.client.press(Key.HardDrop);
    server.pass(12);
    server.inbox = [];
    server.client.freeze();
    server.match.evolve(server.attack(11, 24));
    server.pass(30);
    expect([server.client.phase, own(server).frame]).toEqual(['stale', 36]);

    server.snapshot();
    server.pass(1);
    expect(server.batches).toMatchObject([{ start: 24, keys: [Key.HardDrop] }]);
    expectAgreement(server);
    expect([own(server).entered, own(server).garbage]).toEqual([8, [[24, 3, 0]]]);
  });
});

describe('when the server knows better', () => {
  function afterUnheardDrop(): ScriptedServer {
    const server = new ScriptedServer();
    server.client.press(Key.HardDrop);
    server.pass(14);
    return server;
  }

  test('a snapshot out of the blue sends nothing twice', () => {
    const server = afterUnheardDrop();
    server.snapshot();
    server.pass(14);
    expectAgreement(server);
    expect(own(server).placed).toBe(1);
  });

  test('a takeover drops the keys that the new claim never had', () => {
    const server = afterUnheardDrop();
    server.inbox = [];
    server.claim++;
    server.snapshot();
    server.pass(14);
    expectAgreement(server);
    expect(own(server).placed).toBe(0);
  });

  test.each(['out_of_step', 'too_early', 'too_frequent'])('%s holds batches back', (code) => {
    const server = afterUnheardDrop();
    server.inbox = [];
    server.tell({ type: 'refused', code, message: '' });
    server.pass(30);
    expect([server.refreshes, server.inbox]).toEqual([1, []]);
    server.snapshot();
    expectAgreement(server);
    expect(own(server).placed).toBe(1);
  });

  test('only its own differing checksum makes the client ask for a snapshot', () => {
    const server = new ScriptedServer();
    server.announce({ type: 'checksum_differed', seat: 1 }, { type: 'checksum_differed', seat: 0 });
    expect(server.refreshes).toBe(1);
  });

  test('an advanced board takes up the keys that are still held', () => {
    const server = new ScriptedServer();
    server.client.hold({ ...NOTHING, right: true });
    server.pass(130);
    server.inbox = [];
    server.announce({ type: 'board_advanced', seat: 0, end: 130 });
    server.pass(12);
    expect(server.batches).toMatchObject([{ start: 130, keys: [Key.Right] }]);
    expectAgreement(server);
  });

  test('a key let go while the clock is stopped is let go on the board', () => {
    const server = new ScriptedServer();
    server.client.hold({ ...NOTHING, softDrop: true });
    server.pass(12);
    server.accept();
    server.announce({ type: 'clock_stopped', frame: 12, reason: 'outage' });
    server.client.hold(NOTHING);
    server.client.press(Key.HardDrop);
    server.pass(60);
    expect([server.client.phase, server.inbox]).toEqual(['outage', []]);
    server.announce({ type: 'clock_started', frame: 12, at: server.time + 1000 });
    expect([server.client.phase, server.client.countdown]).toEqual(['countdown', 1]);
    server.pass(73);
    expect(server.batches).toMatchObject([{ start: 12, keys: [Key.SoftDropUp] }]);
  });
});

describe('a solo game', () => {
  test('sends its keys before it pauses', () => {
    const server = solo();
    server.pass(3);
    server.client.press(Key.HardDrop);
    server.client.togglePause();
    server.pass(30);
    expect(server.inbox).toMatchObject([{ start: 0, end: 4 }, { type: 'pause' }]);
    expect([server.client.phase, own(server).frame]).toEqual(['paused', 4]);
  });

  test('is interrupted by a long gap, where a match jumps ahead', () => {
    const [alone, match] = [solo(), new ScriptedServer()];
    for (const server of [alone, match]) {
      server.sleep(89);
      server.pass(1);
    }
    expect([alone.client.phase, own(alone).frame]).toEqual(['interrupted', 1]);
    expect(alone.inbox.at(-1)).toEqual({ type: 'interrupt' });
    expect([match.client.phase, own(match).frame]).toEqual(['running', 90]);
  });

  test.each([
    [60, 'interrupted', [{ type: 'resume' }]],
    [1200, 'paused', []],
  ])('after %i frames out of sight is %s', (frames, phase, sent) => {
    const server = solo();
    server.client.setUnseen(true);
    server.accept();
    expect(server.inbox.splice(0)).toEqual([{ type: 'interrupt' }]);
    server.announce({ type: 'clock_stopped', frame: 1, reason: 'interrupted', resume_by: 18_000 });
    server.pass(frames);
    expect(server.inbox).toEqual([]);
    server.client.setUnseen(false);
    server.pass(5);
    expect([server.client.phase, server.inbox]).toEqual([phase, sent]);
  });

  test('whose pause was lost on the way is paused again, and does not go on by itself', () => {
    const server = solo();
    server.client.togglePause();
    server.client.freeze();
    server.inbox = [];
    server.sleep(300);
    server.snapshot();
    server.pass(5);
    expect([server.client.phase, server.inbox.at(-1)]).toEqual(['paused', { type: 'pause' }]);
  });

  test('of rules version 1 can only pause', () => {
    const server = solo();
    server.match.rules = 1;
    server.snapshot();
    server.client.setUnseen(true);
    expect(server.inbox.at(-1)).toEqual({ type: 'pause' });
  });
});

test('a match’s last keys are sent when its page goes out of sight', () => {
  const server = new ScriptedServer();
  server.pass(1);
  server.client.press(Key.HardDrop);
  server.client.setUnseen(true);
  server.accept();
  expect([server.match.boards.get(0)?.placed, server.client.phase]).toEqual([1, 'running']);
});

test('a rival’s batches play one frame at a time and end on the server’s board', () => {
  const server = new ScriptedServer();
  const shown: number[] = [];
  for (let start = 0; start < 60; start += 12) {
    const keys = packKeys(start, [{ frame: start + 7, key: Key.HardDrop }]);
    server.announce({ type: 'keys_played', seat: 1, start, end: start + 12, keys });
    for (let frame = 0; frame < 12; frame++) {
      server.pass(1);
      shown.push(server.client.boardOf(1).frame);
    }
  }
  expect(shown.filter((frame, n) => Math.abs(frame - (n + 1)) > 1)).toEqual([]);
  server.pass(2);
  expect(server.client.boardOf(1).dump()).toEqual(server.match.board(1).dump());
});
