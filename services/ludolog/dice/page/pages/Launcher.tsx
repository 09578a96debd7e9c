import { startGame } from '@webclient/shell/play';
import { Problem } from '@webclient/ui/states';
import { useAction } from '@webclient/ui/useAction';
import { TABLES } from '../run';
import { text } from '../text';
import { Face } from './Die';

export function Launcher() {
  const { run, busy, error } = useAction();
  return (
    <section class="felt night dice-launcher">
      <div class="dice-pair" aria-hidden="true">
        <Face face={5} />
        <Face face={2} />
      </div>
      <div>
        <h2>{text().title}</h2>
        <p>{text().tagline}</p>
        <Problem error={error} />
      </div>
      <div class="cluster">
        {TABLES.map((table) => (
          <button
            key={table}
            class="button primary"
            aria-busy={busy}
            onClick={() => run(() => startGame('dice', { table }))}
          >
            {text().tables[table]}
          </button>
        ))}
      </div>
    </section>
  );
}
