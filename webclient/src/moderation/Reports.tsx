import { get } from '../api/http';
import { dateTime } from '../i18n/format';
import { useNames } from '../shell/names';
import { pageAsked, to } from '../shell/router';
import { Await, useAnswer } from '../ui/Await';
import { Pager } from '../ui/Pager';
import { Empty, Problem } from '../ui/states';
import { useAction } from '../ui/useAction';
import { act, PAGE_SIZE, type Report } from './api';
import { text } from './text';
import { ModerateButton } from './tools';

const REFRESH_MS = 10_000;

function Case({ report, onClosed }: { report: Report; onClosed?: () => void }) {
  const { report_id, by, player_id, lines, line_id, room_id, note } = report;
  const nameOf = useNames([by, player_id, ...lines.map((line) => line.player_id)]);
  const { run, busy, error } = useAction();
  const close = () => act('close_report', { report_id }).then(onClosed);
  return (
    <article class="card stack report">
      <h2>
        {text().reportedFor[line_id ? 'line' : room_id ? 'room' : 'name']}{' '}
        <a href={to.player(player_id)}>
          <bdi>{nameOf(player_id)}</bdi>
        </a>
      </h2>
      <blockquote>
        {!line_id && <bdi>{report.name}</bdi>}
        {lines.map((line) => (
          <p key={line.line_id} title={dateTime(line.time)}>
            <bdi class="strong">{nameOf(line.player_id)}</bdi>{' '}
            {line.line_id === line_id ? (
              <mark>
                <bdi>{line.text}</bdi>
              </mark>
            ) : (
              <bdi>{line.text}</bdi>
            )}
          </p>
        ))}
      </blockquote>
      <p class="aside">
        {text().reportedBy(nameOf(by), dateTime(report.time))}
        {note && ' · '}
        <bdi>{note}</bdi>
      </p>
      <div class="cluster">
        <ModerateButton playerId={player_id} name={nameOf(player_id)} />
        {room_id && (
          <a class="button" href={to.room(room_id)}>
            {text().enterRoom}
          </a>
        )}
        {onClosed && (
          <button
            class="button"
            aria-busy={busy}
            onClick={({ detail: clicks }) => clicks <= 1 && run(close)}
          >
            {text().closeReport}
          </button>
        )}
      </div>
      <Problem error={error} />
    </article>
  );
}

export function Reports({ tab }: { tab: 'open' | 'closed' }) {
  const page = pageAsked();
  const query = { closed: String(tab === 'closed'), offset: (page - 1) * PAGE_SIZE };
  const ask = () => get<{ total: number; reports: Report[] }>('moderation/reports', query);
  const answer = useAnswer(ask, [tab, page], REFRESH_MS);
  return (
    <Await answer={answer}>
      {({ total, reports }) => (
        <>
          {!total && <Empty>{text().noReports}</Empty>}
          {reports.map((report) => (
            <Case
              key={report.report_id}
              report={report}
              onClosed={tab === 'open' ? answer.retry : undefined}
            />
          ))}
          <Pager
            page={page}
            pages={Math.ceil(total / PAGE_SIZE)}
            link={(page) => to.moderation({ tab, page })}
          />
        </>
      )}
    </Await>
  );
}
