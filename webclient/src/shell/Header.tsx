import { AccountNews } from '../account/AccountNews';
import { t } from '../i18n/shell';
import logo from '../logo.svg';
import { Icon } from '../ui/Icon';
import { route, to } from './router';
import { you } from './session';

export function Header() {
  const here = `#/${route.value.path[0]}`;
  const link = (href: string) => ({ href, 'aria-current': href === here && ('page' as const) });
  return (
    <>
      <header class="site-header">
        <a class="brand" href={to.home}>
          <img src={logo} alt="" width="26" height="26" />
          Ludolog
        </a>
        <nav>
          <a {...link(to.home)}>{t().play}</a>
          <a {...link(to.lobby)}>{t().lobby}</a>
          <a {...link(to.boards)}>{t().leaderboards}</a>
          <a {...link(to.nets)}>{t().nets}</a>
          <a {...link(to.audit())}>{t().audit}</a>
          <a {...link(to.help)}>{t().help}</a>
        </nav>
        <a
          class="icon-button"
          {...link(to.settings)}
          aria-label={t().settings}
          title={t().settings}
        >
          <Icon name="sliders" />
        </a>
        <a class="button account-link" {...link(to.account)}>
          <Icon name="person" />
          <bdi>{you.value?.name ?? t().signIn}</bdi>
        </a>
      </header>
      <AccountNews />
    </>
  );
}
