import { useState } from 'preact/hooks';
import type { Terms } from '../api/rooms';
import { kindsWithRooms, type Games } from '../games/registry';
import { t } from '../i18n/shell';
import { startRoom } from '../shell/play';
import { Select, Toggle } from '../ui/choices';
import { Problem } from '../ui/states';
import { useAction } from '../ui/useAction';
import { TermsFields } from './TermsFields';
import { text } from './text';

const USUAL = {
  name: '',
  public: true,
  mode: 'everyone',
  auto_start: true,
  chat: 'everyone',
} as const;

export function NewRoom({ games }: { games: Games }) {
  const kinds = kindsWithRooms(games);
  const playing = (game: string) => ({ game, options: games[game]?.rooms?.usual ?? {} });
  const [terms, setTerms] = useState<Terms>({ ...USUAL, ...playing(kinds[0]) });
  const [plays, setPlays] = useState(true);
  const { run, busy, error } = useAction();
  const rooms = games[terms.game]?.rooms;
  if (!rooms) return null;
  const change = (changes: Partial<Terms>) => setTerms((before) => ({ ...before, ...changes }));
  return (
    <div class="stack">
      {kinds.length > 1 && (
        <Select
          label={text().game}
          options={kinds}
          describe={(kind) => games[kind]?.words().title ?? kind}
          value={terms.game}
          onChange={(kind) => change(playing(kind))}
        />
      )}
      <TermsFields {...{ terms, rooms }} isNew onChange={change} />
      <Toggle label={text().plays} value={plays} onChange={setPlays} />
      <Problem error={error} />
      <button
        class="button primary"
        aria-busy={busy}
        onClick={() => run(() => startRoom(terms, { plays }))}
      >
        {t().createRoom}
      </button>
    </div>
  );
}
