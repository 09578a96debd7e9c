import { language } from '../../i18n/catalogue';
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
        <a class="button" href={`${csv.href}&language=${language.value}`} download>
          {text().csv}
        </a>
      </div>
    </section>
  );
}
