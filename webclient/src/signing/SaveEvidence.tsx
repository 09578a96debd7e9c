import { Problem } from '../ui/states';
import { useAction } from '../ui/useAction';
import { text } from './text';

export function SaveEvidence({ player }: { player: string }) {
  const { run, busy, error } = useAction();
  const save = async () => (await import('./saving')).saveEvidence(player);
  return (
    <>
      <button class="button" aria-busy={busy} onClick={() => run(save)}>
        {text().saveEvidence}
      </button>
      <Problem error={error} />
    </>
  );
}
