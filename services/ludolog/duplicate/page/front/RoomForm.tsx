import { page } from '../addresses';
import { clubText } from '../club/text/text';
import { text } from '../text/text';

/** A table has too many options to share the lobby's column with another game's. */
export function RoomForm() {
  return (
    <>
      <a class="button" href={page.table}>
        {text().duplicateTable}
      </a>
      <a class="button" href={page.evening}>
        {clubText().evening}…
      </a>
    </>
  );
}
