import { invitationLink, publicLink } from '@webclient/shell/session';
import { QrCode } from '@webclient/ui/QrCode';
import { page } from '../../addresses';
import type { View } from '../../wire';
import './joining.css';
import { hallText } from './text/text';

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

interface JoiningProps {
  gameId: string;
  view: View;
  code: string | null;
}

const short = (link: string): string => link.replace(/^https?:\/\/|\/$/g, '');

function Directions({ gameId, view, code }: JoiningProps) {
  const address = code ? publicLink('.') : invitationLink(gameId, view.invitation);
  return (
    <>
      <b class="dup-wall-address" translate={false}>
        {short(address)}
      </b>
      {code && (
        <span>
          {hallText().code}{' '}
          <b class="dup-wall-code" translate={false}>
            {code}
          </b>
        </span>
      )}
    </>
  );
}

/** In the board's place, before the first move. */
export function Welcome({ title, ...props }: JoiningProps & { title: string }) {
  const link = invitationLink(props.gameId, props.view.invitation);
  return (
    <section class="dup-wall-welcome">
      <h2>{title}</h2>
      <div>
        <QrCode text={link} />
      </div>
      <span>{hallText().scanOrGoTo}</span>
      <Directions {...props} />
      {LOOPBACK.test(new URL(link).hostname) && <small>{hallText().onlyHere}</small>}
    </section>
  );
}

/** The way in for latecomers, and at the end of an evening the way to its results. */
export function Corner({ gameId, view, code }: JoiningProps) {
  const { status, options, invitation } = view;
  const isOver = status === 'finished';
  if (isOver && !options.arbitration) return null;
  const link = isOver
    ? publicLink(page.results(gameId, invitation))
    : invitationLink(gameId, invitation);
  return (
    <section class="dup-wall-corner">
      <QrCode text={link} />
      <p>
        <span>{isOver ? hallText().scanForResults : hallText().toJoin}</span>
        {!isOver && code && <Directions {...{ gameId, view, code }} />}
      </p>
    </section>
  );
}
