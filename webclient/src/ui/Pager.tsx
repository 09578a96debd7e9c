import { t } from '../i18n/shell';

interface PagerProps {
  page: number;
  pages: number;
  link: (page: number) => string;
}

export function Pager({ page, pages, link }: PagerProps) {
  if (pages <= 1 && page === 1) return null;
  return (
    <nav class="spread pager">
      <a class="button" href={page > 1 ? link(Math.min(page - 1, pages) || 1) : undefined}>
        {t().previous}
      </a>
      <span class="aside">{t().pageOf(page, pages)}</span>
      <a class="button" href={page < pages ? link(page + 1) : undefined}>
        {t().next}
      </a>
    </nav>
  );
}
