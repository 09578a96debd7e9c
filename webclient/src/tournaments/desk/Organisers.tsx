import { Refusal } from '../../api/http';
import { useNames } from '../../shell/names';
import { you } from '../../shell/session';
import { Field, Form } from '../../ui/Form';
import { ask } from '../../ui/Question';
import { Problem } from '../../ui/states';
import { useAction } from '../../ui/useAction';
import { useShowing } from '../event/context';
import { LONGEST_NAME, playersFound } from '../event/Finder';
import { text } from '../text/text';

export function Organisers() {
  const { live, bulletin } = useShowing();
  const nameOf = useNames(bulletin.organisers);
  const { run, error } = useAction();
  const words = text().organisers;

  async function appoint({ name }: Record<string, string>): Promise<void> {
    const player = (await playersFound({ name: name.trim() })).at(0);
    if (!player) throw new Refusal('no_such_player');
    await live.command({ type: 'appoint', player });
  }

  async function dismiss(player: string): Promise<void> {
    const why =
      player === you.value?.player_id ? words.stepDownWhy : words.dismissWhy(nameOf(player));
    if (await ask({ action: words.dismiss, why })) await live.command({ type: 'dismiss', player });
  }

  return (
    <section class="card stack" aria-label={words.title}>
      <h2>{words.title}</h2>
      <ul class="rows">
        {bulletin.organisers.map((player, index) => (
          <li key={player}>
            <div>
              <bdi>{nameOf(player)}</bdi>
            </div>
            {index > 0 && (
              <button class="button" onClick={() => run(() => dismiss(player))}>
                {words.dismiss}
              </button>
            )}
          </li>
        ))}
      </ul>
      <Problem error={error} />
      <Form action={words.appoint} onSubmit={appoint}>
        <Field name="name" label={words.name} autocomplete="off" most={LONGEST_NAME} />
      </Form>
      <p class="aside">{words.why}</p>
    </section>
  );
}
