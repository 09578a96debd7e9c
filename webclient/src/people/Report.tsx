import { useState } from 'preact/hooks';
import { post } from '../api/http';
import { Dialog } from '../ui/Dialog';
import { Field, Form } from '../ui/Form';
import { IconButton } from '../ui/Icon';
import { text } from './text';

export const LONGEST_NOTE = 200;

interface ReportProps {
  about: { line_id: string } | { room_id: string } | { player_id: string };
  name: string;
  /** The words of a line of chat. */
  quote?: string;
}

function ReportForm({ about, quote }: ReportProps) {
  const [sent, setSent] = useState(false);
  if (sent) return <p role="status">{text().reported}</p>;
  return (
    <Form
      action={text().sendReport}
      onSubmit={(fields) => post('reports', { ...about, ...fields }).then(() => setSent(true))}
    >
      {quote && (
        <blockquote>
          <bdi>{quote}</bdi>
        </blockquote>
      )}
      <p class="aside">{text().reportWhy[quote ? 'line' : 'name']}</p>
      <Field
        name="note"
        label={text().reportNote}
        autocomplete="off"
        most={LONGEST_NOTE}
        optional
      />
    </Form>
  );
}

export function ReportButton(props: ReportProps) {
  const [open, setOpen] = useState(false);
  const title = text().report(props.name);
  return (
    <>
      <IconButton icon="flag" label={title} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <ReportForm {...props} />
        </Dialog>
      )}
    </>
  );
}
