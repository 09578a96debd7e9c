/** The vectors of signing, which the Python side is tested on too. */

import { encode } from '@msgpack/msgpack';
import * as ed25519 from '@noble/ed25519';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { expect, test } from 'vitest';
import { commandId, linked, mixedSeed, NO_DIGEST, Statements } from '../../src/signing/statements';
import { golden } from './forgery';

const vectors = JSON.parse(golden('signing-vectors.json').toString());
const statements = (player: string) => new Statements(vectors.game, vectors.commitment, player);

async function check(
  statement: Uint8Array,
  expected: { player: string; statement: string; signature: string },
) {
  const key = hexToBytes(vectors.players[expected.player].private);
  expect(new TextDecoder().decode(statement)).toBe(expected.statement);
  expect(bytesToHex(await ed25519.signAsync(statement, key))).toBe(expected.signature);
}

test('contributions, and the seed that they give in whatever order they come', async () => {
  const seed = hexToBytes(vectors.seed);
  const given = new Map<string, Uint8Array>();
  const seeds = [mixedSeed(seed, given)];
  for (const each of vectors.contributions) {
    await check(statements(each.player).contribution(each.promise), each);
    seeds.push(mixedSeed(seed, given.set(each.player, hexToBytes(each.signature))));
  }
  expect(seeds.map((each) => bytesToHex(each))).toEqual(vectors.mixed);
});

test('requests and inputs, on their running digests', async () => {
  expect.assertions(3 * (vectors.requests.length + vectors.inputs.length));
  for (const series of [vectors.requests, vectors.inputs]) {
    let digest = NO_DIGEST;
    for (const each of series) {
      digest = linked(digest, encode(each.command));
      expect(bytesToHex(digest)).toBe(each.digest);
      const signed = statements(each.player);
      await check(
        series === vectors.requests
          ? signed.request(commandId(vectors.game, each.player, each.id), digest)
          : signed.inputs(each.first, each.end, digest),
        each,
      );
    }
  }
});
