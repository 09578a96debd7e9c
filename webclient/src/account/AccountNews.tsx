/** What may have to be said or asked about the account, on any page. */

import { useEffect } from 'preact/hooks';
import { t } from '../i18n/shell';
import { you } from '../shell/session';
import { Dialog } from '../ui/Dialog';
import { guestQuestion } from './changes';
import { AddPasswordForm } from './forms';
import { notice } from './notice';
import { text } from './text';
import './account.css';

function GuestQuestion() {
  const question = guestQuestion.value;
  const overtaken = question !== null && question.guest.player_id !== you.value?.player_id;
  useEffect(() => void (overtaken && question.answer(false)), [overtaken]);
  if (!question) return null;
  const { guest, way, answer } = question;
  return (
    <Dialog title={text().loseGuest(guest.name)} onClose={() => answer(false)}>
      <p>{text().loseGuestWhy}</p>
      <AddPasswordForm
        name={guest.name}
        action={text().keepThen[way]}
        onAdded={() => answer(true)}
      />
      <div class="spread">
        <button class="button danger" onClick={() => answer(true)}>
          {text().leaveAnyway[way]}
        </button>
        <button class="button" onClick={() => answer(false)}>
          {t().cancel}
        </button>
      </div>
    </Dialog>
  );
}

function Notice() {
  const news = notice.value;
  return (
    <div class="account-notice" aria-live="polite">
      {news && (
        <p>{typeof news === 'string' ? text()[news] : text().signedInAs(news.signedInAs)}</p>
      )}
    </div>
  );
}

export function AccountNews() {
  return (
    <>
      <Notice />
      <GuestQuestion />
    </>
  );
}
