import { useRef, useState } from 'preact/hooks';
import { fetchGame, sendCommand } from '../../../api/games';
import { Refusal } from '../../../api/http';
import { useAction } from '../../../ui/useAction';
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
}

export function useDesk(profileId: string, first: Profile): Desk {
  const [profile, setProfile] = useState(first);
  const latest = useRef(first);
  const { run, busy, error } = useAction({ queued: true });

  const show = (view: Profile) => setProfile((latest.current = view));
  const read = async () => (await fetchGame<Profile>(profileId)).view;

  async function ask(command: ProfileCommand | null): Promise<void> {
    if (!command) return;
    try {
      const { view } = await sendCommand<Profile>(profileId, command);
      // Reading the profile is what opens a round.
      show(view.screen === 'round' ? await read() : view);
    } catch (refusal) {
      // Another tab, or a double click, has moved the marking: the screen only has to catch up.
      if (!(refusal instanceof Refusal) || refusal.code !== 'wrong_state') throw refusal;
      show(await read());
    }
  }

  const send: Desk['send'] = (command) =>
    run(() => ask(typeof command === 'function' ? command() : command));

  function fire(...transitions: string[]): void {
    const isEnabled = (transition: string) => latest.current.enabled.includes(transition);
    send(() => {
      const transition = transitions.find(isEnabled);
      return transition ? { type: 'fire', transition } : null;
    });
  }

  return { profile, busy, error, send, fire, refresh: () => run(() => read().then(show)) };
}
