// Plays brackets with npm's brackets-manager. Reads cases from stdin, and prints their matches.
import { stdin, stdout } from 'node:process';
import { json } from 'node:stream/consumers';
import { BracketsManager, helpers } from 'brackets-manager';
import { InMemoryDatabase } from 'brackets-memory-db';

const READY = 2;
const DROPS = ['reverse', 'reverse_half_shift', 'half_shift', 'natural'];

async function play({ entrants, format, strengths }) {
  const storage = new InMemoryDatabase();
  const manager = new BracketsManager(storage);
  const size = helpers.getNearestPowerOfTwo(entrants);
  const drops = Array.from({ length: Math.log2(size) - 1 }, (_, round) => DROPS[round % 4]);
  const isDouble = format === 'double';
  // It cannot rank a third-place match that is a bye.
  await manager.create.stage({
    tournamentId: 0,
    name: format,
    type: `${format}_elimination`,
    seeding: Array.from({ length: size }, (_, seed) => (seed < entrants ? `${seed}` : null)),
    settings: isDouble
      ? { grandFinal: 'double', seedOrdering: ['inner_outer', 'natural', ...drops] }
      : { consolationFinal: entrants > 3, seedOrdering: ['inner_outer'] },
  });
  const played = [];
  const losses = new Array(entrants).fill(0);
  for (;;) {
    const match = storage.data.match.find(({ status }) => status === READY);
    const standing = losses.filter((count) => count < 2).length;
    if (!match || (isDouble && standing === 1)) break;
    const pair = [match.opponent1.id, match.opponent2.id];
    const [one, other] = pair.map((id) => strengths[id][losses[id]]);
    const side = one > other ? 0 : 1;
    played.push([pair[side], pair[1 - side]]);
    losses[pair[1 - side]]++;
    await manager.update.match({ id: match.id, [`opponent${side + 1}`]: { result: 'win' } });
  }
  const standings = await manager.get.finalStandings(0);
  return { played, ranks: standings.map(({ id, rank }) => [id, rank]) };
}

const answers = [];
for (const each of await json(stdin)) answers.push(await play(each));
stdout.write(JSON.stringify(answers));
