import { AccountNews } from '../account/AccountNews';
import { t } from '../i18n/shell';
import logo from '../logo.svg';
import { useOpenReports } from '../moderation/openReports';
import { inbox } from '../people/inbox';
import { Icon, type IconName } from '../ui/Icon';
import { route, to } from './router';
import { you } from './session';

export function Header() {
  const here = `#/${route.value.path[0]}`;
  const link = (href: string) => ({ href, 'aria-current': href === here && ('page' as const) });
  const reports = useOpenReports();
  function iconLink(href: string, icon: IconName, name: string, waiting = 0) {
    const label = waiting ? t().withWaiting(name, waiting) : name;
    return (
      <a
        class="icon-button"
        {...link(href)}
        aria-label={label}
        title={label}
        data-unread={waiting || undefined}
      >
        <Icon name={icon} />
      </a>
    );
  }
  return (
    <>
      <header class="site-header">
        <a class="brand" href={to.home}>
          <img src={logo} alt="" width="26" height="26" />
          <span>Ludolog</span>
        </a>
        <nav>
          <a {...link(to.home)}>{t().play}</a>
          <a {...link(to.lobby)}>{t().lobby}</a>
          <a {...link(to.tournaments())}>{t().tournaments}</a>
          <a {...link(to.boards)}>{t().leaderboards}</a>
          {/* A phone has no room for it, and the home page leads there too. */}
          <a class="wide-only" {...link(to.nets)}>
            {t().nets}
          </a>
          <a {...link(to.audit())}>{t().audit}</a>
          <a {...link(to.help)}>{t().help}</a>
        </nav>
        {you.value?.moderator && iconLink(to.moderation(), 'shield', t().moderation, reports)}
        {iconLink(to.people, 'people', t().people, inbox.value.requests.length)}
        {iconLink(to.settings, 'sliders', t().settings)}
        <a class="button account-link" {...link(to.account)}>
          <Icon name="person" />
          <bdi>{you.value?.name ?? t().signIn}</bdi>
        </a>
      </header>
      <AccountNews />
    </>
  );
}
