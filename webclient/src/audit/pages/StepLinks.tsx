import type { Links } from '../../moments/links';
import { MomentLink } from '../../moments/Moment';
import { Icon } from '../../ui/Icon';
import { text } from '../text';
import { isTournament } from '../tournaments';

/** A moment, with its link to copy and the way to its replay. */
export function StepLinks({ game, step, links }: { game: string; step: number; links: Links }) {
  const [href, label] = [links.audit(game, step), text().replayHere];
  return (
    <MomentLink {...{ game, step, href }} copy={href}>
      {!isTournament(game) && (
        <a class="icon-button" href={links.replay(game, step)} aria-label={label} title={label}>
          <Icon name="play" />
        </a>
      )}
    </MomentLink>
  );
}
