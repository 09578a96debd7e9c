import { useEffect } from 'preact/hooks';
import { t } from '../i18n/shell';
import { navigationFromHere } from '../shell/router';
import { useKeptFocus } from './focus';

interface PagerProps {
  page: number;
  pages: number;
  link: (page: number) => string;
}

function Step({ href, children }: { href: string | false; children: string }) {
  return href ? (
    <a class="button" href={href}>
      {children}
    </a>
  ) : (
    <button class="button" disabled>
      {children}
    </button>
  );
}

export function Pager({ page, pages, link }: PagerProps) {
  const root = useKeptFocus('pager');
  const last = Math.max(pages, 1);
  const navigate = navigationFromHere();
  useEffect(() => void (page > last && navigate(link(last), 'replace')), [page, last]);
  if (last === 1 || page > last) return null;
  return (
    <nav class="spread pager" ref={root}>
      <Step href={page > 1 && link(page - 1)}>{t().previous}</Step>
      <span class="aside">{t().pageOf(page, pages)}</span>
      <Step href={page < pages && link(page + 1)}>{t().next}</Step>
    </nav>
  );
}
