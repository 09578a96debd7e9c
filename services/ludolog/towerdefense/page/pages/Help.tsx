import { ENEMIES } from '../art/enemies';
import { Picture } from '../art/Picture';
import { text } from '../text/text';
import type { EnemyId } from '../wire/content';

export function Controls() {
  return (
    <>
      <dl class="td-controls keyboard-only">
        {text().controls.map(([action, ...keys]) => (
          <div key={action}>
            <dt>{action}</dt>
            <dd>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      <p class="td-touch-only">{text().touchControls}</p>
    </>
  );
}

export function Acquaintance({ enemy }: { enemy: EnemyId }) {
  const [name, answer] = text().enemies[enemy];
  return (
    <p class="td-acquaintance">
      <Picture of={ENEMIES[enemy][0]} />
      <span>
        <b>{name}</b> {answer}
      </span>
    </p>
  );
}

export function Help() {
  return (
    <section class="card stack full-width">
      <h2>{text().title}</h2>
      {text().rules.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <Controls />
      <div class="td-bestiary">
        {(Object.keys(ENEMIES) as EnemyId[]).map((enemy) => (
          <Acquaintance key={enemy} enemy={enemy} />
        ))}
      </div>
    </section>
  );
}
