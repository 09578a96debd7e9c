import { t } from '../i18n/shell';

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
  if (pages <= 1 && page === 1) return null;
  return (
    <nav class="spread pager">
      <Step href={page > 1 && link(Math.min(page - 1, pages) || 1)}>{t().previous}</Step>
      <span class="aside">{t().pageOf(page, pages)}</span>
      <Step href={page < pages && link(page + 1)}>{t().next}</Step>
    </nav>
  );
}
