import { text } from '../text';

export function Paragraphs({ of }: { of: string[] }) {
  return of.map((paragraph) => <p key={paragraph}>{paragraph}</p>);
}

export function Help() {
  return (
    <section class="card stack full-width">
      <h2>{text().title}</h2>
      <Paragraphs of={text().rulesText} />
    </section>
  );
}
