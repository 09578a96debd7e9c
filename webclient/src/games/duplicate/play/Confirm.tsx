import { t } from '../../../i18n/shell';
import { Dialog } from '../../../ui/Dialog';

interface ConfirmProps {
  action: string;
  why: string;
  onConfirm: () => void;
  onClose: () => void;
}

export function Confirm({ action, why, onConfirm, onClose }: ConfirmProps) {
  function confirm(): void {
    onClose();
    onConfirm();
  }

  return (
    <Dialog title={action} onClose={onClose}>
      <p>{why}</p>
      <div class="cluster">
        <button class="button danger" onClick={confirm}>
          {action}
        </button>
        <button class="button" onClick={onClose}>
          {t().cancel}
        </button>
      </div>
    </Dialog>
  );
}
