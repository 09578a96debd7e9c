import { describe, expect, test } from 'vitest';
import { Key } from '../../../services/ludolog/tetris/page/engine/keys';
import type { ModernBoard } from '../../../services/ludolog/tetris/page/engine/modern';
import { SHAPES } from '../../../services/ludolog/tetris/page/engine/pieces';
import { Replay } from '../../../services/ludolog/tetris/page/match/replay';
import type { Event, Result } from '../../../services/ludolog/tetris/page/match/wire';
import { deal } from './boards';
import { opening } from './scriptedServer';

const drops = (seat: number, start: number, end: number, ...offsets: number[]): Event => ({
  type: 'keys_played',
  ...{ seat, start, end, keys: offsets.map((offset) => 16 * offset + Key.HardDrop) },
});

// Seat 1 trails by 1.5 s, so the attack of frame 100 is logged when its board is at frame 10.
const LOG: Event[] = [
  ...opening('versus', ['quick', 'slow']),
  drops(0, 0, 101, 50, 100),
  drops(1, 0, 10),
  { type: 'garbage_sent', seat: 0, target: 1, rows: 30, hole: 0, frame: 100, arrival: 120 },
  drops(1, 10, 140, 100, 120),
  { type: 'board_advanced', seat: 0, end: 260 },
  drops(1, 140, 201, 20, 60),
  { type: 'knocked_out', seat: 1, frame: 200, place: 2 },
  { type: 'game_finished', results: [{ place: 1 }, { place: 2 }] as Result[] },
];

const dumps = (replay: Replay) => [0, 1].map((seat) => replay.boardOf(seat).dump());
const places = (replay: Replay) => [0, 1].map((seat) => replay.placeOf(seat));

test('playing at any speed ends on the boards of the log', () => {
  for (const speed of [0.25, 1, 7]) {
    const replay = new Replay(LOG);
    while (!replay.atEnd) replay.advance(speed);
    expect(dumps(replay)).toEqual([...replay.match.boards.values()].map((board) => board.dump()));
    expect(replay.boardOf(1).outcome).toBe('topped_out');
  }
});

test('seeking, in any order, shows what playing showed', () => {
  const replay = new Replay(LOG);
  const played = [dumps(replay)];
  while (!replay.atEnd) {
    replay.advance(1);
    played.push(dumps(replay));
  }
  expect(played).toHaveLength(261);
  for (let n = 0; n < played.length; n++) {
    const frame = (n * 97) % played.length;
    replay.seek(frame);
    expect(dumps(replay), `frame ${frame}`).toEqual(played[frame]);
  }
});

test('places show when they are earned, and are the same after seeking back', () => {
  const replay = new Replay(LOG);
  replay.advance(1000);
  expect(places(replay)).toEqual([1, 2]);
  replay.seek(-5);
  expect(places(replay)).toEqual([null, null]);
  replay.advance(230);
  expect(places(replay)).toEqual([null, 2]);
  replay.advance(1000);
  expect(places(replay)).toEqual([1, 2]);
});

test('an attack on a delayed player shows only from its clear', () => {
  const replay = new Replay(LOG);
  const at = (frame: number) => {
    replay.seek(frame);
    const { threats, entered } = replay.boardOf(1) as ModernBoard;
    return [threats.length, entered];
  };
  expect([99, 100, 129, 130].map(at)).toEqual([
    [0, 0],
    [1, 0],
    [1, 0],
    [1, 8],
  ]);
});

test('a seek is silent', () => {
  const replay = new Replay(LOG);
  const locks: number[] = [];
  replay.listener = (_, notice) => notice.type === 'lock' && locks.push(notice.frame);
  replay.seek(200);
  replay.seek(60);
  replay.advance(45);
  expect(locks).toEqual([100]);
});

describe('rounds', () => {
  const [opened, ...rest] = opening('versus', ['ada', 'bob']);
  const fall = (seat: number, frame: number): Event[] => [
    drops(seat, 0, frame + 1, ...Array(20).fill(frame)),
    drops(1 - seat, 0, frame + 1),
    { type: 'knocked_out', seat, frame, place: 2 },
    { type: 'round_finished', winner: 1 - seat },
  ];
  const log: Event[] = [
    { ...opened, first_to: 2 } as Event,
    ...rest,
    ...fall(0, 59),
    { type: 'round_started' },
    { type: 'pieces_dealt', pieces: deal('O') },
    { type: 'match_started' },
    ...fall(1, 29),
    { type: 'game_finished', results: [{ place: 2 }, { place: 1 }] as Result[] },
  ];

  test('follow each other after a pause, each with its own pieces and places', () => {
    const replay = new Replay(log);
    const at = (frame: number) => {
      replay.seek(frame);
      return [replay.rounds, places(replay), replay.betweenRounds, SHAPES[replay.boardOf(1).shape]];
    };
    expect(replay.length).toBe(60 + 120 + 30);
    expect([180, 100, 0, 210].map(at)).toEqual([
      [[1], [null, null], false, 'O'],
      [[1], [2, null], true, 'I'],
      [[], [null, null], false, 'I'],
      [[1, 0], [2, 1], false, 'O'],
    ]);
  });

  test('show the same whether they are played or sought', () => {
    const [played, sought] = [new Replay(log), new Replay(log)];
    while (!played.atEnd) {
      played.advance(7);
      sought.seek(played.length - played.frame);
      sought.seek(played.frame);
      expect(dumps(played)).toEqual(dumps(sought));
    }
  });
});

test('a large room follows three boards, and replaces one that falls', () => {
  const replay = new Replay([
    ...opening('versus', [...'abcdef']),
    ...[0, 2, 3, 4, 5].map((seat) => drops(seat, 0, 200)),
    drops(1, 0, 11, ...Array(20).fill(10)),
  ]);
  expect(replay.followed).toEqual([0, 1, 2]);
  while (!replay.atEnd) replay.advance(1);
  expect([replay.followed, replay.thumbnailOf(1)]).toEqual([[0, 3, 2], null]);
});
