import { logUrl } from '../api/games';
import { t } from '../i18n/shell';
import type { Seal } from '../shell/useConnection';

export function Proof({ gameId, seal }: { gameId: string; seal: Seal }) {
  return (
    <details class="proof">
      <summary>{t().proof}</summary>
      <p>{t().proofWhy}</p>
      <dl>
        <dt>{t().commitment}</dt>
        <dd>{seal.commitment}</dd>
        <dt>{t().seed}</dt>
        <dd>{seal.seed}</dd>
      </dl>
      <a href={logUrl(gameId).href} download={`${gameId}.ludolog`}>
        {t().downloadLog}
      </a>
    </details>
  );
}
