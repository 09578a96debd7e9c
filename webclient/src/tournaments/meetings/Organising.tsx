import { post } from '../../api/http';
import { navigationFromHere, to } from '../../shell/router';
import { useAnswer } from '../../ui/Await';
import { Form } from '../../ui/Form';
import { ask } from '../../ui/Question';
import { Problem } from '../../ui/states';
import { useAction } from '../../ui/useAction';
import { deleteMeeting, ownMeetings, pathOf, seasonsOf, type Heading } from './api';
import { named, Naming } from './Naming';
import { text } from './text';

interface OrganisingProps {
  meeting: Heading;
  /** A moderator can change only the text. */
  isOrganiser: boolean;
  onChanged: () => void;
}

export function Organising({ meeting, isOrganiser, onChanged }: OrganisingProps) {
  const { meeting_id: id, name, series } = meeting;
  const { run, busy, error } = useAction();
  const seasons = seasonsOf(useAnswer(ownMeetings, []).got?.value ?? []);

  async function save(fields: Record<string, string>) {
    await post(`${pathOf(id)}/card`, named(fields));
    onChanged();
    return false;
  }

  async function erase() {
    const leave = navigationFromHere();
    if (!(await ask({ action: text().delete, why: text().deleteWhy }))) return;
    await deleteMeeting(id);
    leave(to.meetings, 'replace');
  }

  return (
    <section class="card stack" aria-label={text().change}>
      <h2>{text().change}</h2>
      <Form action={text().save} onSubmit={save}>
        <Naming {...{ name, seasons }} series={series?.name ?? ''} />
      </Form>
      <Problem error={error} />
      {isOrganiser && (
        <div class="spread">
          <a href={to.meetings}>{text().own.title}</a>
          <button class="button danger" aria-busy={busy} onClick={() => run(erase)}>
            {text().delete}
          </button>
        </div>
      )}
    </section>
  );
}
