import { reasonOf } from '@webclient/api/http';
import type { GameAnswer } from '@webclient/api/types';
import { useHttpGame } from '@webclient/shell/useHttpGame';
import { useAction } from '@webclient/ui/useAction';
import type { Profile, ProfileCommand } from '../wire/profile';

/** What a menu works with: the profile, and the ways to change it. */
export interface Desk {
  profile: Profile;
  busy: boolean;
  error: unknown;
  /** Commands go one at a time. A function is asked at its turn, and may have nothing to send. */
  send: (command: ProfileCommand | (() => ProfileCommand | null)) => void;
  /** Fires the first of these that the marking enables, if any. */
  fire: (...transitions: string[]) => void;
  refresh: () => void;
  /** Puts the error away, and tries again what may have gone wrong. */
  dismiss: () => void;
}

export function useDesk(first: GameAnswer<Profile>): Desk {
  const {
    game,
    latest,
    doubt,
    show,
    read,
    refresh,
    send: order,
  } = useHttpGame<Profile, ProfileCommand>(first);
  const { run, busy, error } = useAction({ queued: true });

  async function ask(command: ProfileCommand | null): Promise<void> {
    try {
      const answer = command && (await order(command));
      // Reading the profile is what opens a round.
      if (answer?.view.screen === 'round') await read();
      else if (answer) show(answer);
    } catch (refusal) {
      // Another tab has moved the marking, and the screen has caught up by now.
      if (reasonOf(refusal) !== 'not_enabled') throw refusal;
    }
  }

  const send: Desk['send'] = (command) =>
    run(() => ask(typeof command === 'function' ? command() : command));

  function fire(...transitions: string[]): void {
    const isEnabled = (transition: string) => latest().view.enabled.includes(transition);
    send(() => {
      const transition = transitions.find(isEnabled);
      return transition ? { type: 'fire', transition } : null;
    });
  }

  const dismiss = () => run(read);
  return { profile: game.view, busy, error: doubt ?? error, send, fire, refresh, dismiss };
}
