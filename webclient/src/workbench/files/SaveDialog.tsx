import { useLayoutEffect, useRef } from 'preact/hooks';
import { explain, t } from '../../i18n/shell';
import { to } from '../../shell/router';
import { ensureNamed, you } from '../../shell/session';
import { Dialog } from '../../ui/Dialog';
import { Problem } from '../../ui/states';
import { useAction } from '../../ui/useAction';
import { changed, edit, net, savedAs, type SavedAs } from '../desk/desk';
import { handovers } from '../desk/keeping';
import { complain } from '../desk/notice';
import { LONGEST_NAME } from '../net/net';
import { text } from '../text/text';
import { openSaved } from './opening';
import { correctSavedAs, isRefusal, saveToAccount } from './saving';
import { ToFile } from './ToFile';

export function SaveDialog({ onClose }: { onClose: () => void }) {
  const { run, busy, error } = useAction();
  const field = useRef<HTMLInputElement>(null);
  const saved = savedAs.value;
  const conflict = saved && isRefusal(error, 'out_of_step') ? error : null;
  // By the time that a slow answer comes, another dialog may have taken this one's place.
  const close = () => field.current && onClose();
  useLayoutEffect(() => field.current?.select(), []);

  function takeName(): void {
    const name = field.current?.value ?? net.value.name;
    if (name !== net.value.name) edit((old) => ({ ...old, name }));
  }

  async function save(over: SavedAs | null): Promise<void> {
    const handover = handovers.value;
    takeName();
    const { name } = net.value;
    try {
      if (!(await ensureNamed()) || handovers.value !== handover) return;
      await saveToAccount(over);
      close();
    } catch (refusal) {
      if (!field.current && handovers.value === handover)
        complain(text().notSaved(name || text().untitled, explain(refusal)));
      throw refusal;
    }
  }

  const button = (label: string, onClick: () => void, style = 'button') => (
    <button type="button" class={style} aria-busy={busy} onClick={onClick}>
      {label}
    </button>
  );
  const copy = button(text().saveCopy, () => run(() => save(null)));

  return (
    <Dialog title={text().saveNet} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          run(() => save(saved));
        }}
      >
        <label class="field">
          <span>{text().netName}</span>
          <input
            ref={field}
            autofocus
            autocomplete="off"
            placeholder={text().untitled}
            maxLength={LONGEST_NAME}
            defaultValue={net.value.name}
          />
        </label>
        <Problem error={error} />
        {saved && conflict ? (
          <>
            {copy}
            {button(text().openTheirs, () => {
              // With no edit of its own, the open net would not be kept as a draft.
              correctSavedAs(saved);
              void openSaved(saved.netId, net.value.name).then(close);
            })}
            {button(
              text().overwrite,
              () => run(() => save({ ...saved, revision: Number(conflict.detail.revision) })),
              'button danger',
            )}
          </>
        ) : (
          <div class="pair">
            <button class="button primary" aria-busy={busy}>
              {text().saveToAccount}
            </button>
            {saved && copy}
          </div>
        )}
      </form>
      {!you.value && (
        <a href={to.signIn()} onClick={takeName}>
          {text().signInToKeep}
        </a>
      )}
      {(changed.value || !saved) && (
        <p class="aside">
          {text().notSavedYet} {t().keptHere}
        </p>
      )}
      <h3>{text().asFile}</h3>
      <ToFile onStart={takeName} onDone={close} />
    </Dialog>
  );
}
