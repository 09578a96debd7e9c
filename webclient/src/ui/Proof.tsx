import { useEffect } from 'preact/hooks';
import { logUrl } from '../api/games';
import { apiUrl } from '../api/http';
import type { Seal } from '../api/types';
import { t } from '../i18n/shell';
import { refreshReceipt } from '../shell/receipt';
import { to } from '../shell/router';
import { ProofLine } from '../signing/ProofLine';

export function Downloads({ gameId }: { gameId: string }) {
  return (
    <>
      <a class="button" href={logUrl(gameId).href} download={`${gameId}.ludolog`}>
        {t().downloadLog}
      </a>
      <a class="button" href={apiUrl('audit/checkpoint').href} download="receipt.txt">
        {t().downloadReceipt}
      </a>
    </>
  );
}

interface ProofProps {
  gameId: string;
  seal: Seal;
  /** False if nothing is drawn from the seed, so that having contributed to it means nothing. */
  usesSeed?: boolean;
}

/** For a game that has ended. Showing it also makes the browser keep a receipt that covers it. */
export function Proof({ gameId, seal, usesSeed = true }: ProofProps) {
  useEffect(() => void refreshReceipt(), [gameId]);
  return (
    <div class="proof">
      <ProofLine {...{ gameId, usesSeed }} />
      <details>
        <summary>{t().proof}</summary>
        <p>{t().proofWhy}</p>
        <dl class="facts">
          <dt>{t().commitment}</dt>
          <dd>{seal.commitment}</dd>
          <dt>{t().seed}</dt>
          <dd>{seal.seed}</dd>
        </dl>
        <div class="cluster">
          <Downloads gameId={gameId} />
          <a class="button" href={to.records(gameId)}>
            {t().audit}
          </a>
        </div>
      </details>
    </div>
  );
}
