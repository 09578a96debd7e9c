/** The parts that menus are made of. */

import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { t } from '@webclient/i18n/shell';
import { Icon } from '@webclient/ui/Icon';
import { useListener } from '@webclient/ui/useListener';
import type { Figure } from '../art/figure';
import { Picture } from '../art/Picture';
import { SIGNS } from '../art/tokens';
import { Vista } from '../art/Vista';
import { text } from '../text/text';

interface SheetProps {
  title: string;
  /** Also what Escape does. */
  onBack?: () => void;
  /** The player's colour, for a sheet under the game's poster. */
  poster?: number;
  narrow?: boolean;
  children: ComponentChildren;
}

/** By the second click of a double click, the button under the pointer may mean something else. */
function dropSecondClick(event: MouseEvent): void {
  const { detail, target } = event;
  if (detail < 2 || !(target instanceof Element) || !target.closest('button, a')) return;
  event.preventDefault();
  event.stopPropagation();
}

export function Sheet({ title, onBack, poster, narrow, children }: SheetProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that led here is gone, and the focus with it.
  useEffect(() => heading.current?.focus(), [title]);
  useListener('keydown', (event) => {
    if (event.key !== 'Escape' || event.repeat || !onBack) return;
    // Or this very press would close a question that going back asks.
    event.preventDefault();
    onBack();
  });
  const head = (
    <div class="td-sheet-head">
      {onBack && (
        <button class="button" onClick={onBack}>
          <Icon name="back" />
          {t().back}
        </button>
      )}
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
    </div>
  );
  return (
    <div class="td-scroll" key={title} onClickCapture={dropSecondClick}>
      <section class={narrow ? 'td-sheet narrow' : 'td-sheet'}>
        {poster === undefined ? (
          head
        ) : (
          <div class="td-poster night">
            {head}
            <Vista colour={poster} />
          </div>
        )}
        {children}
      </section>
    </div>
  );
}

interface DoorProps {
  sign: Figure;
  words: string[];
  primary?: boolean;
  /** How many things behind it the player has the coins for. */
  affordable?: number;
  onClick: () => void;
}

/** A large button that leads to another menu: a name, and what is behind it. */
export function Door({ sign, words: [name, about], primary, affordable = 0, onClick }: DoorProps) {
  return (
    <button class={primary ? 'button primary td-door' : 'button td-door'} onClick={onClick}>
      <Picture of={sign} />
      <span>
        <b>{name}</b> <small>{about}</small>
      </span>
      {affordable > 0 && (
        <span
          class="td-affordable"
          role="img"
          aria-label={text().affordable(affordable)}
          title={text().affordable(affordable)}
        >
          {affordable}
        </span>
      )}
    </button>
  );
}

export function Stars({ earned }: { earned: number }) {
  return (
    <span class="td-stars" role="img" aria-label={text().stars(earned)}>
      {[1, 2, 3].map((star) => (
        <Picture key={star} of={star <= earned ? SIGNS.star : SIGNS.noStar} />
      ))}
    </span>
  );
}

export function Price({ coins }: { coins: number }) {
  return (
    <span class="td-count">
      <Picture of={SIGNS.coin} label={text().coins} />
      {coins}
    </span>
  );
}
