import { Refusal } from '../../../api/http';
import { explain } from '../../../i18n/shell';
import { text } from '../text/text';

type Telling = (facts: Record<string, string>) => string;

export function cause(error: unknown): string {
  if (!(error instanceof Refusal)) return explain(error);
  if (error.code === 'bad_file') return text().badSheet(error.message);
  const faults: Record<string, Telling | undefined> = text().faults;
  const tell = faults[error.detail.reason ?? ''];
  return tell ? tell(error.detail as Record<string, string>) : explain(error);
}

/** A refusal, in the game's own words where it has some. */
export function Trouble({ error }: { error: unknown }) {
  if (!error) return null;
  return (
    <p class="problem" role="alert">
      {cause(error)}
    </p>
  );
}
