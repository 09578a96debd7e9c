import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { get, post } from '../api/http';
import type { Online } from '../api/newsSocket';
import { boardName, loadGames } from '../games/registry';
import { t } from '../i18n/shell';
import { Named } from '../pages/Named';
import { noteInAddress, route, to } from '../shell/router';
import { you } from '../shell/session';
import { Await, useAnswer } from '../ui/Await';
import { Toggle } from '../ui/choices';
import { Empty, Problem, Waiting } from '../ui/states';
import { useAction } from '../ui/useAction';
import { ChallengeButton } from './ChallengeButton';
import { inbox } from './inbox';
import { friends, isCutOff, online, usePeople } from './news';
import { PersonRows, type Listed } from './PersonRows';
import { RelationButton, stepsWith } from './RelationButton';
import { text } from './text';

const TYPING_MS = 250;
const LONGEST_SEARCH = 60;

const byId = (ids: string[]): Listed[] => ids.map((player_id) => ({ player_id }));
const isOther = ({ player_id }: Listed) => player_id !== you.value?.player_id;

function buttonsFor({ player_id: playerId, doing, room_id }: Listed, name: string) {
  return (
    <>
      {room_id && (
        <a class="button" href={to.room(room_id)}>
          {t().watch}
        </a>
      )}
      {doing && <ChallengeButton {...{ playerId, name }} />}
      {stepsWith(playerId).map(
        (step) =>
          step !== 'unfriend' && <RelationButton key={step} {...{ step, playerId, name }} />,
      )}
    </>
  );
}

interface GroupProps {
  title: string;
  people: Listed[];
  /** Without it, a group with nobody in it is left out. */
  empty?: string;
  children?: ComponentChildren;
}

function Group({ title, people, empty, children }: GroupProps) {
  if (!people.length && !empty) return null;
  return (
    <section class="card stack" aria-label={title}>
      <h2>{title}</h2>
      {children}
      {people.length ? (
        <PersonRows people={people}>{buttonsFor}</PersonRows>
      ) : (
        <Empty>{empty}</Empty>
      )}
    </section>
  );
}

function Found({ search }: { search: string }) {
  const ask = () => get<{ names: Record<string, string> }>('players', { search });
  return (
    <Await answer={useAnswer(ask, [search])}>
      {({ names }) => {
        const people = byId(Object.keys(names));
        if (!people.length) return <Empty>{text().nobodyFound}</Empty>;
        return (
          <PersonRows people={people}>
            {(person, name) => isOther(person) && buttonsFor(person, name)}
          </PersonRows>
        );
      }}
    </Await>
  );
}

function Search() {
  const [typed, setTyped] = useState(route.value.query.get('search') ?? '');
  const [search, setSearch] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(() => {
      setSearch(typed.trim());
      noteInAddress({ search: typed.trim() || undefined });
    }, TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <search class="card stack">
      <label class="field">
        <span>{text().search}</span>
        <input
          type="search"
          autocomplete="off"
          maxLength={LONGEST_SEARCH}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      {search && <Found search={search} />}
    </search>
  );
}

function Queues({ queues }: Pick<Online, 'queues'>) {
  const games = useAnswer(loadGames, []).got?.value ?? {};
  return Object.entries(queues).map(([queue, waiting]) => (
    <a key={queue} class="button" href={to.queue(queue)}>
      {text().inQueue(boardName(games, queue), waiting)}
    </a>
  ));
}

function Hiding() {
  const { run, error } = useAction({ queued: true });
  return (
    <section class="card stack">
      <Toggle
        label={text().hide}
        value={inbox.value.hidden}
        onChange={(hidden) => {
          const before = inbox.value;
          inbox.value = { ...before, hidden };
          run(() =>
            post('me/presence', { hidden }).catch((refusal: unknown) => {
              inbox.value = { ...inbox.value, hidden: before.hidden };
              throw refusal;
            }),
          );
        }}
      />
      <p class="aside">{text().hideWhy}</p>
      <Problem error={error} />
    </section>
  );
}

function People() {
  usePeople();
  const [own, everyone] = [friends.value, online.value];
  if (!own || !everyone || isCutOff.value) return <Waiting />;
  const isStranger = (person: Listed) =>
    own.friends.every((it) => it.player_id !== person.player_id);
  return (
    <div class="columns people-columns">
      <div class="stack">
        <Search />
        <Group title={text().requests} people={byId(inbox.value.requests)} />
        <Group title={text().friends} people={own.friends} empty={text().noFriends} />
        <Group title={text().asked} people={byId(own.asked)} />
      </div>
      <div class="stack">
        <Group
          title={text().online(everyone.total)}
          people={everyone.players.filter(isOther).filter(isStranger)}
          empty={text().nobodyOnline}
        >
          <Queues queues={everyone.queues} />
        </Group>
        <Hiding />
        <Group title={text().blocked} people={byId(inbox.value.blocked)} />
      </div>
    </div>
  );
}

export function Page() {
  return (
    <Named>
      {() => (
        <div class="page">
          <h1>{t().people}</h1>
          <People />
        </div>
      )}
    </Named>
  );
}
