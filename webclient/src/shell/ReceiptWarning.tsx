import { useState } from 'preact/hooks';
import { t } from '../i18n/shell';
import { Dialog } from '../ui/Dialog';
import { receipt, refreshReceipt } from './receipt';

export function ReceiptWarning() {
  const [asking, setAsking] = useState(false);
  const { broken, checkpoint } = receipt.value;
  if (!broken) return null;

  function forget(): void {
    setAsking(false);
    receipt.reset();
    void refreshReceipt();
  }

  const download = (
    <a
      class="button primary"
      href={`data:text/plain;charset=utf-8,${encodeURIComponent(checkpoint)}`}
      download="old-receipt.txt"
    >
      {t().downloadOldReceipt}
    </a>
  );
  return (
    <div class="problem receipt-warning stack" role="alert">
      <h2>{t().historyChanged}</h2>
      <p>
        {t().breaks[broken]} {t().historyChangedWhy}
      </p>
      <div class="cluster">
        {download}
        <button class="button" onClick={() => setAsking(true)}>
          {t().acceptHistory}
        </button>
      </div>
      {asking && (
        <Dialog title={t().acceptHistory} onClose={() => setAsking(false)}>
          <p>{t().acceptHistoryWhy}</p>
          {download}
          <button class="button danger" onClick={forget}>
            {t().forgetReceipt}
          </button>
        </Dialog>
      )}
    </div>
  );
}
