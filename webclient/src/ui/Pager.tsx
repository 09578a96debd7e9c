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

/** For a list whose page is not in the address. */
export function Steps({
  page,
  pages,
  onTurn,
}: Omit<PagerProps, 'link'> & { onTurn: (page: number) => void }) {
  if (pages <= 1) return null;
  return (
    <div class="spread">
      <button class="button" disabled={page <= 1} onClick={() => onTurn(page - 1)}>
        {t().previous}
      </button>
      <span class="aside">{t().pageOf(page, pages)}</span>
      <button class="button" disabled={page >= pages} onClick={() => onTurn(page + 1)}>
        {t().next}
      </button>
    </div>
  );
}
