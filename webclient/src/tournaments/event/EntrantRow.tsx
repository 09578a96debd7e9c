import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { t } from '../../i18n/shell';
import { route, to } from '../../shell/router';
import { useEntrantNames } from '../Name';
import { text } from '../text/text';
import { useShowing } from './context';

/** Brings an element into sight each time that the visitor looks for its entrant. */
export function useSoughtOut<Target extends HTMLElement>(isSought: boolean) {
  const element = useRef<Target>(null);
  const where = { block: 'center', inline: 'center' } as const;
  useEffect(
    () => void (isSought && element.current?.scrollIntoView(where)),
    [isSought, route.value],
  );
  return element;
}

export function EntrantName({ entrant }: { entrant: number }) {
  return <bdi>{useEntrantNames(useShowing().bulletin, [entrant])(entrant)}</bdi>;
}

export function EntrantLink({ entrant }: { entrant: number }) {
  const { player } = useShowing().bulletin.entrants[entrant];
  const name = <EntrantName entrant={entrant} />;
  return player ? <a href={to.player(player)}>{name}</a> : name;
}

interface EntrantRowProps {
  entrant: number;
  /** The cell before the name. */
  lead: ComponentChildren;
  children?: ComponentChildren;
}

export function EntrantRow({ entrant, lead, children }: EntrantRowProps) {
  const { bulletin, me, sought } = useShowing();
  const { status, bot, player } = bulletin.entrants[entrant];
  const row = useSoughtOut<HTMLTableRowElement>(entrant === sought);
  const badges = [
    entrant === me && t().you,
    bot && player && t().bot,
    status !== 'entered' && status !== 'playing' && text().entrantStatuses[status],
  ];
  return (
    <tr ref={row} class={entrant === me || entrant === sought ? 'yours' : undefined}>
      <td class="tight">{lead}</td>
      <th scope="row">
        <EntrantLink entrant={entrant} />
        {badges.map((badge) => badge && [' ', <span class="badge">{badge}</span>])}
      </th>
      {children}
    </tr>
  );
}

/** A place that is shared for want of any result has no colour. */
export function Medal({ place, isEarned = true }: { place: number | null; isEarned?: boolean }) {
  return (
    <span class="medal" data-place={isEarned ? place : null}>
      {place ?? '–'}
    </span>
  );
}
