import { t } from '../i18n/shell';
import { to } from '../shell/router';

/** Two places and two transitions in a ring. */
function Emblem() {
  return (
    <svg viewBox="0 0 140 84" aria-hidden="true">
      <circle cx="18" cy="42" r="16" />
      <circle cx="122" cy="42" r="16" />
      <path d="M59 2h22v22H59zM59 60h22v22H59z" />
      <path d="M32 33l22-14m-8 0h8l-3 7M82 17l23 13m-4-7l4 7h-8M108 51L86 65m8 0h-8l3-7M58 67L35 54m4 7l-4-7h8" />
      <circle class="token" cx="18" cy="42" r="7" />
    </svg>
  );
}

export function NetsLauncher() {
  return (
    <section class="launcher nets-launcher night">
      <Emblem />
      <div>
        <h2>{t().petriNets}</h2>
        <p>{t().netsTagline}</p>
      </div>
      <a class="button primary" href={to.nets}>
        {t().openWorkbench}
      </a>
    </section>
  );
}
