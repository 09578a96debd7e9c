import { readFileSync } from 'node:fs';
import { decode, encode } from '@msgpack/msgpack';
import { bytesToHex } from '@noble/hashes/utils.js';
import { describe, expect, test } from 'vitest';
import { frames, readRecord } from '../../src/api/exportFile';
import { fromBase64 } from '../../src/audit/hashes';
import { compare } from '../../src/signing/comparison';
import { merged, type Evidence, type Sealed } from '../../src/signing/evidence';
import { writeEvidenceFiles } from '../../src/signing/evidenceFile';
import { SigningKey } from '../../src/signing/key';
import { readKeyFile, writeKeyFile } from '../../src/signing/keyFile';

const golden = (name: string) =>
  readFileSync(new URL(`../../../tests/golden/${name}`, import.meta.url));

interface Written {
  game: string;
  commitment: string;
  contribution: string | null;
  requests: { command_id: string; sent: string }[];
  inputs: string[];
  sealed: { checkpoint: string; index: number; leaf: string; proof: string[] } | null;
}

const file = JSON.parse(golden('evidence-1.json').toString());
const games = (file.games as Written[]).map((it): [string, Evidence] => [
  it.game,
  merged([
    {
      ...it,
      requests: it.requests.map((each) => ({ ...each, sent: fromBase64(each.sent) })),
      inputs: it.inputs.map(fromBase64),
      sealed: it.sealed && { ...it.sealed, proof: it.sealed.proof.map(fromBase64) },
    },
  ]),
]);

test('evidence is written as `verify` reads it, in more files if need be', () => {
  const dossier = { ...file, serverKey: file.server_key, games };
  expect(writeEvidenceFiles(dossier).map((text) => JSON.parse(text))).toEqual([file]);
  const parts = writeEvidenceFiles(dossier, 1).map((text) => JSON.parse(text));
  expect(parts).toEqual(file.games.map((game: Written) => ({ ...file, games: [game] })));
});

describe('a log is held against the evidence', () => {
  const logs = new Map<string, Uint8Array[]>();
  let records: Uint8Array[] = [];
  for (const { tag, payload } of frames(golden('signed-2.ludolog'))) {
    if (tag === 'G') logs.set((decode(payload) as { game: string }).game, (records = []));
    if (tag === 'R') records.push(payload);
  }
  const [[duel, kept]] = games.filter(([, it]) => it.inputs.length && it.contribution);
  const [honest, sealed] = [logs.get(duel) ?? [], kept.sealed as Sealed];

  function compared(changes: Partial<Evidence>, log = honest) {
    const work = compare({ records: log, leaf: sealed.leaf }, file.player, {
      ...kept,
      ...changes,
    });
    for (;;) {
      const step = work.next();
      if (step.done) return step.value;
    }
  }

  const found = (...given: Parameters<typeof compared>) => compared(...given).contradiction?.what;
  const [request] = kept.requests;

  test('what was refused, lost or sent from elsewhere is no contradiction', () => {
    const lost = encode({ type: 'pause' });
    const whole = { contradiction: null, isAllMine: true };
    expect(compared({})).toMatchObject(whole);
    expect(compared({ inputs: kept.inputs.flatMap((it) => [lost, it, it]) })).toMatchObject(whole);
    for (const gap of [{ inputs: kept.inputs.slice(1) }, { requests: [] }])
      expect(compared(gap)).toMatchObject({ contradiction: null, isAllMine: false });
  });

  test('each word of the server’s that the log goes back on is one', () => {
    expect(found({ commitment: '00'.repeat(32) })).toBe('commitment');
    expect(found({ contribution: '00'.repeat(64) })).toBe('contribution');
    expect(found({ requests: [{ ...request, command_id: '00'.repeat(32) }] })).toBe('request');
    expect(found({ requests: [{ ...request, sent: encode({ type: 'leave' }) }] })).toBe('request');
    expect(found({ lastCall: '00'.repeat(32) })).toBe('inputs');
    expect(found({ sealed: { ...sealed, leaf: 'ended' } })).toBe('resealed');
  });

  test('a request without its signature may be tidied, but not changed', () => {
    const withCommand = (command: object) =>
      honest.map((stored) => {
        const record = readRecord(stored);
        if (bytesToHex(record.command_id ?? new Uint8Array()) !== request.command_id) return stored;
        record.steps[record.steps.length - 1][2] = { type: 'validate', ...command };
        return encode({ ...record, notes: record.notes?.filter(([it]) => it !== 'request') });
      });
    const requests = [{ ...request, sent: encode({ type: 'validate', word: 'j(é)u', move: 2 }) }];
    expect(
      compared({ requests }, withCommand({ word: 'JeU', coord: null, move: 2 })),
    ).toMatchObject({ contradiction: null, isAllMine: false });
    for (const changed of [{ word: 'FeU' }, { word: null }, { move: 3 }, { type: 'quit' }])
      expect(found({ requests }, withCommand({ word: 'JeU', move: 2, ...changed }))).toBe(
        'request',
      );
  });
});

describe('a key file', () => {
  const [player, secret] = ['aaaaaaaaaaaaaaaa', '01'.repeat(32)];
  const text = golden('secret-key-1.json').toString();
  const read = (contents: string, owner = player) => readKeyFile(new Blob([contents]), owner);

  test('is read as it was released, and as an editor saves it', async () => {
    expect(writeKeyFile(player, new SigningKey(secret))).toBe(text);
    for (const saved of [text, `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`])
      expect(await read(saved)).toBe(secret);
  });

  test.each([
    ['empty_file', ''],
    ['large_key_file', text + ' '.repeat(4096)],
    ['not_a_key_file', '{"format": 1, "player": "aaaaaaaaaaaaaaaa"}'],
    ['not_a_key_file', 'ludolog-client-key 1 00'],
    ['damaged_key_file', text.slice(0, -20)],
    ['damaged_key_file', text.replace('"0101', '"0201')],
    ['damaged_key_file', text.replace('"format": 1', '"format": null')],
    ['newer_key_file', text.replace('"format": 1', '"format": 2')],
    ['key_of_another', text.replace(player, 'bbbbbbbbbbbbbbbb')],
  ])('is refused as %s', async (reason, contents) => {
    await expect(read(contents)).rejects.toMatchObject({ detail: { reason } });
  });
});
