import { Dialog } from '../../../ui/Dialog';
import { text } from '../text/text';

interface RemovePlayerProps {
  name: string;
  onConfirm: () => void;
  onClose: () => void;
}

export function RemovePlayer({ name, onConfirm, onClose }: RemovePlayerProps) {
  return (
    <Dialog title={text().remove(name)} onClose={onClose}>
      <p>{text().removeWhy}</p>
      <button
        class="button danger"
        onClick={() => {
          onConfirm();
          onClose();
        }}
      >
        {text().removePlayer}
      </button>
    </Dialog>
  );
}
