import { to } from '@webclient/shell/router';
import { SHAPES } from '../engine/pieces';
import { ACTIONS } from '../input/bindings';
import { Mosaic, pictureOfPiece } from '../render/Mosaic';
import { lookOfShape } from '../render/tiles';
import { text } from '../text/text';
import { KeyList } from './KeyList';

export function Help() {
  const paragraphs = (rules: string[]) => rules.map((rule) => <p key={rule}>{rule}</p>);
  return (
    <>
      <section class="card stack">
        <h2>{text().modern}</h2>
        <div class="legend">
          {[...SHAPES].map((letter, shape) => (
            <figure key={letter}>
              <Mosaic picture={pictureOfPiece(shape, lookOfShape(shape))} cell={22} />
              <figcaption>{letter}</figcaption>
            </figure>
          ))}
        </div>
        {paragraphs(text().modernRules)}
      </section>
      <section class="card stack">
        <h2>{text().modes.classic}</h2>
        <div class="legend">
          {text().colours.map((name, colour) => (
            <figure key={colour}>
              <Mosaic
                picture={[
                  [{ colour }, { colour, value: colour + 1 }, { colour, value: 14 - colour }],
                ]}
                cell={26}
              />
              <figcaption>
                {name}
                <span class="spoken-only">{`: ${colour + 1}, ${14 - colour}`}</span>
              </figcaption>
            </figure>
          ))}
        </div>
        {paragraphs(text().classicRules)}
      </section>
      <section class="card stack">
        <h2>{text().together}</h2>
        {paragraphs(text().togetherRules)}
      </section>
      <section class="card stack">
        <h2>{text().whatCounts}</h2>
        {paragraphs(text().whatCountsRules)}
      </section>
      <section class="card stack">
        <h2>{text().largeRooms}</h2>
        {paragraphs(text().largeRoomRules)}
      </section>
      <section class="card stack full-width">
        <div class="spread">
          <h2>{text().controls}</h2>
          <a href={to.settings}>{text().changeKeys}</a>
        </div>
        <div class="key-list">
          <KeyList actions={ACTIONS} />
        </div>
        <p class="aside">{text().otherControls}</p>
      </section>
    </>
  );
}
