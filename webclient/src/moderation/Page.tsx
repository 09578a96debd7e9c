import { useState } from 'preact/hooks';
import { get, Refusal } from '../api/http';
import { CHAT_RULES, type ChatRule } from '../api/rooms';
import { dateTime } from '../i18n/format';
import { explain, t } from '../i18n/shell';
import { text as lobbyText } from '../lobby/text';
import { useNames } from '../shell/names';
import { pageAsked, route, to } from '../shell/router';
import { you } from '../shell/session';
import { Await, useAnswer } from '../ui/Await';
import { Select, Toggle } from '../ui/choices';
import { Pager } from '../ui/Pager';
import { DeadEnd, Empty, Problem } from '../ui/states';
import { useAction } from '../ui/useAction';
import { act, PAGE_SIZE, type Act, type Acts } from './api';
import { Reports } from './Reports';
import { text } from './text';

const TABS = ['open', 'closed', 'record', 'policy'] as const;

function Line({ type, time, by, player_id, game_id, until, detail, note }: Act) {
  const nameOf = useNames([by, player_id].filter((id) => id !== null));
  const said = type === 'limit_chat' ? lobbyText().chatRules[detail as ChatRule] : detail;
  return (
    <li>
      <div>
        <bdi class="strong">{by ? nameOf(by) : text().operator}</bdi> {text().done[type]}{' '}
        {player_id && (
          <a href={to.player(player_id)}>
            <bdi>{nameOf(player_id)}</bdi>
          </a>
        )}
        {game_id && <a href={to.replay(game_id)}>{game_id}</a>}{' '}
        {until && text().until(dateTime(until))} {said && <bdi>({said})</bdi>}
        <p class="aside">
          {dateTime(time)}
          {note && ' · '}
          <bdi>{note}</bdi>
        </p>
      </div>
    </li>
  );
}

function Record({ total, acts }: Acts) {
  if (!total) return <Empty>{text().noActs}</Empty>;
  return (
    <section class="card stack">
      <ul class="rows">
        {acts.map((each) => (
          <Line {...each} />
        ))}
      </ul>
      <Pager
        page={pageAsked()}
        pages={Math.ceil(total / PAGE_SIZE)}
        link={(page) => to.moderation({ tab: 'record', page })}
      />
    </section>
  );
}

function Policy({ signup_closed, chat }: Acts) {
  const [policy, setPolicy] = useState({ signup_closed, chat });
  const { run, error } = useAction({ queued: true });
  function change(changes: Partial<typeof policy>, work: () => Promise<void>): void {
    setPolicy({ ...policy, ...changes });
    run(() =>
      work().catch((refusal: unknown) => {
        setPolicy(policy);
        throw refusal;
      }),
    );
  }
  return (
    <section class="card stack">
      <Toggle
        label={text().closeSignup}
        value={policy.signup_closed}
        onChange={(closed) =>
          change({ signup_closed: closed }, () => act(closed ? 'close_signup' : 'open_signup'))
        }
      />
      <p class="aside">{text().closeSignupWhy}</p>
      <Select
        label={text().whoChats}
        options={CHAT_RULES}
        describe={(option) => lobbyText().chatRules[option]}
        value={policy.chat}
        onChange={(chat) => change({ chat }, () => act('limit_chat', { chat }))}
      />
      <Problem error={error} />
    </section>
  );
}

function OfActs({ Part }: { Part: typeof Record }) {
  const offset = (pageAsked() - 1) * PAGE_SIZE;
  const answer = useAnswer(() => get<Acts>('moderation/acts', { offset }), [offset, Part]);
  return <Await answer={answer}>{(acts) => <Part {...acts} />}</Await>;
}

export function Page() {
  const tab = TABS.find((each) => each === route.value.query.get('tab')) ?? 'open';
  if (!you.value?.moderator) return <DeadEnd>{explain(new Refusal('moderators_only'))}</DeadEnd>;
  return (
    <div class="page">
      <h1>{t().moderation}</h1>
      <nav class="tabs" aria-label={t().moderation}>
        {TABS.map((each) => (
          <a key={each} href={to.moderation({ tab: each })} aria-current={each === tab}>
            {text().tabs[each]}
          </a>
        ))}
      </nav>
      {tab === 'open' || tab === 'closed' ? (
        <Reports tab={tab} />
      ) : (
        <OfActs Part={tab === 'record' ? Record : Policy} />
      )}
    </div>
  );
}
