/** What is set up once for an evening: who comes in, what the hall sees, and what is allowed. */

import { t } from '@webclient/i18n/shell';
import { to } from '@webclient/shell/router';
import { publicLink, you } from '@webclient/shell/session';
import { Toggle } from '@webclient/ui/choices';
import { Invitation, LinkField } from '@webclient/ui/Invitation';
import { Problem } from '@webclient/ui/states';
import { page, PRINTS } from '../../../addresses';
import type { ServedGame } from '../../../play/servedGame';
import { isHost } from '../../../play/sitting';
import { text } from '../../../text/text';
import type { Roster } from '../../roster/useRoster';
import { deskText } from '../text/text';
import { Correctors } from './Correctors';
import { useOrders } from './useOrders';

interface PanelProps {
  game: ServedGame;
  roster: Roster;
}

function ForTheArbiter({ game, roster }: PanelProps) {
  const { aids, standings, rulings, invitation } = game.view.value;
  const { run, send, button, error } = useOrders(game);
  const words = deskText();
  const aided = standings.filter((each) => each.aided).map(roster.nameOf);
  return (
    <>
      {you.value?.guest && (
        <p class="aside">
          {words.asGuest}{' '}
          <a href={to.account} target="_blank">
            {t().addPassword}
          </a>
        </p>
      )}
      <h3>{words.correctors}</h3>
      <LinkField
        label={words.correctorsLink}
        value={publicLink(page.corrector(game.gameId, invitation))}
      >
        <p class="aside">{words.correctorsWhy}</p>
      </LinkField>
      <Correctors game={game} />
      <h3>{words.aidsAndWords}</h3>
      <Toggle
        label={words.allowAids}
        value={aids}
        onChange={(allowed) => run(() => send({ type: 'allow_aids', allowed }))}
      />
      <p class="aside">{aided.length ? `${words.aided} ${aided.join(', ')}` : words.nobodyAided}</p>
      {Object.entries(rulings).map(([word, valid]) => (
        <div key={word} class="desk-actions">
          <p>{valid ? words.isAccepted(word) : words.isRefused(word)}</p>
          {button(
            valid ? words.refuseWord(word) : words.acceptWord(word),
            { type: 'rule_word', word, valid: !valid },
            valid ? words.refuseWhy : words.acceptWhy,
          )}
        </div>
      ))}
      <Problem error={error} />
      {button(words.abandon, { type: 'quit' }, words.abandonWhy, 'danger')}
    </>
  );
}

export function EveningPanel({ game, roster }: PanelProps) {
  const [{ gameId }, { invitation }, words] = [game, game.view.value, deskText()];
  return (
    <div class="stack">
      <h3>{words.invitePlayers}</h3>
      {roster.code && (
        <p>
          {words.shortCode} <b class="desk-code">{roster.code}</b>
        </p>
      )}
      <Invitation gameId={gameId} code={invitation} />
      <h3>{words.inHall}</h3>
      <div class="desk-actions">
        <a class="button" href={page.projector(gameId, invitation)} target="_blank">
          {text().projector}
        </a>
        {PRINTS.map((what) => (
          <a key={what} class="button" href={page.print(gameId, invitation, what)} target="_blank">
            {words.prints[what]}
          </a>
        ))}
      </div>
      {isHost(game) && <ForTheArbiter {...{ game, roster }} />}
    </div>
  );
}
