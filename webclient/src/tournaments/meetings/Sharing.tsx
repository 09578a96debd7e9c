import { publicLink } from '../../shell/session';
import { CopyField } from '../../ui/Invitation';
import { addressWith } from './Table';
import { text } from './text';

export function Sharing({ csv, showsNames }: { csv: URL; showsNames: boolean }) {
  return (
    <section class="card stack" aria-label={text().share}>
      <h2>{text().share}</h2>
      <CopyField label={text().link} value={publicLink(addressWith({}))} />
      {showsNames && <p class="aside">{text().linkWhy}</p>}
      <div class="cluster">
        <a class="button" href={csv.href} download>
          {text().csv}
        </a>
      </div>
    </section>
  );
}
