import { useNames } from '@webclient/shell/names';
import { Problem } from '@webclient/ui/states';
import type { ServedGame } from '../../../play/servedGame';
import { deskText } from '../text/text';
import { useOrders } from './useOrders';

/** Those who wait for the arbiter's yes. */
export function Volunteers({ game }: { game: ServedGame }) {
  const { volunteers } = game.view.value;
  const nameOf = useNames(volunteers);
  const { button, error } = useOrders(game);
  return (
    <>
      {volunteers.map((player) => (
        <div key={player} class="desk-actions" role="status">
          <p>
            <bdi class="strong">{nameOf(player)}</bdi> {deskText().offers}
          </p>
          {button(deskText().appoint, { type: 'appoint', player }, false, 'primary')}
          {button(deskText().turnDown, { type: 'dismiss', player }, deskText().dismissWhy)}
        </div>
      ))}
      <Problem error={error} />
    </>
  );
}

export function Correctors({ game }: { game: ServedGame }) {
  const { correctors } = game.view.value;
  const nameOf = useNames(correctors);
  const { button, error } = useOrders(game);
  return (
    <>
      {correctors.map((player) => (
        <div key={player} class="desk-actions">
          <p>
            <bdi class="strong">{nameOf(player)}</bdi>
          </p>
          {button(deskText().dismiss, { type: 'dismiss', player }, deskText().dismissWhy)}
        </div>
      ))}
      <Problem error={error} />
    </>
  );
}
