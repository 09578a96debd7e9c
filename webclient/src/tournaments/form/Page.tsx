import { useMemo, useRef } from 'preact/hooks';
import { post, Refusal } from '../../api/http';
import { randomText } from '../../api/random';
import { loadGames } from '../../games/registry';
import { explain } from '../../i18n/shell';
import { refreshOwnTournaments } from '../../shell/ownTournaments';
import { to } from '../../shell/router';
import { ensureNamed, you } from '../../shell/session';
import { Await, useAnswer } from '../../ui/Await';
import { DeadEnd } from '../../ui/states';
import { pathOf, type Bulletin, type Card } from '../api';
import { useActs } from '../desk/useActs';
import { useDisciplines } from '../disciplines';
import { useTournament, type LiveTournament } from '../live';
import { text } from '../text/text';
import '../tournaments.css';
import { Editor, type Draft } from './Editor';
import { presetsOf, usualTerms } from './presets';
import { kindsPlayable, type TermsProps } from './TermsFields';

type Offered = Pick<TermsProps, 'games' | 'disciplines'>;

function Creating({ games, disciplines }: Offered) {
  /** The same draft keeps its id, so a second try after a lost answer makes no second tournament. */
  const ids = useRef(new Map<string, string>()).current;
  const presets = kindsPlayable(games, disciplines).flatMap((kind) => presetsOf(disciplines, kind));
  if (!presets.length) return <DeadEnd>{text().form.nothingToPlay}</DeadEnd>;

  async function create(draft: Draft): Promise<string | null> {
    if (!(await ensureNamed())) return null;
    const id = ids.get(JSON.stringify(draft)) ?? randomText();
    ids.set(JSON.stringify(draft), id);
    const card = await post<Card>('tournaments', {
      ...draft,
      series: draft.series.trim() || null,
      id,
    });
    void refreshOwnTournaments();
    return to.tournament(card.tournament_id, { tab: card.by_invitation ? 'desk' : undefined });
  }

  return (
    <Editor
      {...{ games, disciplines }}
      title={text().create}
      action={text().form.create}
      first={{ name: '', description: '', series: '', terms: usualTerms(presets[0], Date.now()) }}
      hasTerms
      back={to.tournaments()}
      save={create}
    />
  );
}

const differ = (one: unknown, other: unknown) => JSON.stringify(one) !== JSON.stringify(other);

const changesTo = <T extends object>(before: T, after: Partial<T>) =>
  Object.fromEntries(
    Object.entries(after).filter(([key, value]) => differ(value, before[key as keyof T])),
  ) as Partial<T>;

function Amending({
  live,
  bulletin,
  ...offered
}: Offered & { live: LiveTournament; bulletin: Bulletin }) {
  const { name, description, series, terms } = bulletin;
  const first = useMemo(() => ({ name, description, series: series?.name ?? '', terms }), []);
  const withActs = useActs(live);
  const organises = bulletin.organisers.includes(you.value?.player_id ?? '');
  const hasTerms = useMemo(() => organises && bulletin.status === 'scheduled', [organises]);
  if (!organises && !you.value?.moderator)
    return <DeadEnd>{explain(new Refusal('organisers_only'))}</DeadEnd>;

  /** Only what was changed is sent, which leaves the rest as another organiser may have made it. */
  async function amend({ terms, ...card }: Draft): Promise<string> {
    const words = changesTo<Draft>(first, card);
    const present = live.bulletin.peek()?.terms ?? first.terms;
    const amended = { ...present, ...changesTo(first.terms, terms) };
    if (differ(amended, present))
      await withActs((acts) => live.command({ type: 'amend', terms: amended, acts }));
    if (differ(words, {})) await post(`${pathOf(live.id)}/card`, words);
    await Promise.all([live.refresh(), refreshOwnTournaments()]);
    return to.tournament(live.id);
  }

  return (
    <Editor
      {...{ ...offered, first, hasTerms }}
      title={hasTerms ? text().form.amendTitle : text().editCard}
      action={text().form.save}
      back={to.tournament(live.id)}
      save={amend}
    />
  );
}

function Loading({ id, ...offered }: Offered & { id: string }) {
  const live = useTournament(id);
  return (
    <Await answer={live.answer}>
      {(bulletin) => <Amending {...{ live, bulletin, ...offered }} />}
    </Await>
  );
}

export function Page({ amended }: { amended?: string }) {
  const [gamesAnswer, disciplinesAnswer] = [useAnswer(loadGames, []), useDisciplines()];
  return (
    <Await answer={gamesAnswer}>
      {(games) => (
        <Await answer={disciplinesAnswer}>
          {(disciplines) =>
            amended ? (
              <Loading id={amended} {...{ games, disciplines }} />
            ) : (
              <Creating {...{ games, disciplines }} />
            )
          }
        </Await>
      )}
    </Await>
  );
}
