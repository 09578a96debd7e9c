import { text } from '../text/text';

export function Help() {
  return (
    <section class="card stack full-width">
      <h2>{text().title}</h2>
      {text().rulesText.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <p>{text().notOds}</p>
      <h3>{text().layingTiles}</h3>
      {text().controlsText.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </section>
  );
}
