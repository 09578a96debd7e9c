import { get } from '../../api/http';
import { to } from '../../shell/router';
import { publicLink } from '../../shell/session';
import { Await, useAnswer } from '../../ui/Await';
import { InvitationLink } from '../../ui/Invitation';
import { pathOf } from '../api';
import { useShowing } from '../event/context';
import { text } from '../text/text';
import { Organisers } from './Organisers';
import { Seeding } from './Seeding';

function Inviting() {
  const { live, bulletin } = useShowing();
  const ask = () => get<{ invitation: string | null }>(`${pathOf(live.id)}/invitation`);
  return (
    <section class="card stack" aria-label={text().invite}>
      <h2>{text().invite}</h2>
      <Await answer={useAnswer(ask, [bulletin.terms.by_invitation])}>
        {({ invitation }) => (
          <>
            <InvitationLink
              link={publicLink(to.tournament(live.id, { invitation: invitation ?? undefined }))}
              isPrivate={false}
            />
            <p class="aside">{invitation ? text().inviteOnlyWhy : text().inviteAnyoneWhy}</p>
          </>
        )}
      </Await>
    </section>
  );
}

export function Desk() {
  const { bulletin } = useShowing();
  return (
    <>
      <Inviting />
      {bulletin.status === 'scheduled' && <Seeding />}
      <Organisers />
    </>
  );
}
