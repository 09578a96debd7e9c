import { to } from '../shell/router';
import { you } from '../shell/session';
import { strangeKeys } from './accountKeys';
import { alarms } from './alarms';
import { SaveEvidence } from './SaveEvidence';
import './signing.css';
import { text } from './text';
import { useSigningUpkeep } from './upkeep';

function Contradicted({ player }: { player: string }) {
  const { raised, dismissed } = alarms.value;
  const game = raised.find((each) => !dismissed.includes(each));
  if (!game) return null;
  const dismiss = () =>
    alarms.change({ dismissed: raised.filter((it) => it === game || dismissed.includes(it)) });
  return (
    <div class="problem signing-warning stack" role="alert">
      <p>{text().gameContradicted}</p>
      <div class="cluster">
        <SaveEvidence player={player} />
        <a class="button" href={to.game(game)}>
          {text().seeGame}
        </a>
        <button class="button" onClick={dismiss}>
          {text().dismiss}
        </button>
      </div>
    </div>
  );
}

/** For the shell, above every page. The account's page says more of keys by itself. */
export function SigningWarnings({ page }: { page: string }) {
  useSigningUpkeep(page);
  const player = you.value?.player_id;
  if (!player) return null;
  const strangers = page === 'account' ? 0 : strangeKeys.value.length;
  return (
    <>
      <Contradicted player={player} />
      {strangers > 0 && (
        <p class="signing-warning key-notice" role="status">
          {text().strangeKeys(strangers)} <a href={to.account}>{text().reviewKeys}</a>
        </p>
      )}
    </>
  );
}
