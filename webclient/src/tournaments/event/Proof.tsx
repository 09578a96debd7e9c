import { useEffect } from 'preact/hooks';
import { apiUrl, type Query } from '../../api/http';
import { t } from '../../i18n/shell';
import { refreshReceipt } from '../../shell/receipt';
import { to } from '../../shell/router';
import { publicLink } from '../../shell/session';
import { pathOf } from '../api';
import { hasEnded } from '../prospect';
import { text } from '../text/text';
import { useShowing } from './context';

function Download({ url, name, children }: { url: URL; name: string; children: string }) {
  return (
    <a class="button" href={url.href} download={name}>
      {children}
    </a>
  );
}

/** Showing it for a tournament that has ended also makes the browser keep a receipt. */
export function Proof() {
  const { bulletin } = useShowing();
  const { tournament_id: id, stages } = bulletin;
  const isOver = hasEnded(bulletin);
  useEffect(() => void (isOver && refreshReceipt()), [isOver]);
  const words = text().proof;
  const results = (query: Query) => apiUrl(`${pathOf(id)}/results`, query);
  const commands = [
    `ludolog export --url ${publicLink('.').replace(/\/$/, '')} --tournament ${id} -o ${id}.ludolog`,
    `ludolog verify ${id}.ludolog --key "$(cat key.txt)" --receipt receipt.txt --html report.html`,
  ];
  return (
    <section class="card stack" aria-label={words.title}>
      <h2>{words.title}</h2>
      {stages.length > 0 && (
        <div class="cluster">
          <Download url={results({ format: 'csv' })} name={`${id}-standings.csv`}>
            {words.standingsCsv}
          </Download>
          <Download url={results({ format: 'csv', table: 'matches' })} name={`${id}-matches.csv`}>
            {words.matchesCsv}
          </Download>
          <Download url={results({})} name={`${id}.json`}>
            JSON
          </Download>
        </div>
      )}
      <p>
        {words.why} {!isOver && words.notYet}
      </p>
      {isOver && (
        <>
          <div class="cluster">
            <Download url={apiUrl('export', { tournament: id })} name={`${id}.ludolog`}>
              {words.file}
            </Download>
            <Download url={apiUrl('audit/checkpoint')} name="receipt.txt">
              {t().downloadReceipt}
            </Download>
            <Download url={apiUrl('audit/key')} name="key.txt">
              {words.key}
            </Download>
          </div>
          <a href={to.audit()}>{words.inBrowser}</a>
          <p class="aside">{words.commands}</p>
          <pre class="tournament-commands">{commands.join('\n\n')}</pre>
        </>
      )}
    </section>
  );
}
