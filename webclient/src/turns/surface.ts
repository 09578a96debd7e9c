/**
 * The element that a plug-in's page draws on. It is a shadow tree, so the page's style sheet reaches
 * no other part of the site, while the site's colours and font still reach the page.
 */

import defaults from './surface.css?inline';

const CONTROLS = 'button, input, select, textarea, a[href], [tabindex]';

export class Surface {
  /** Fails if the style sheet does not load. */
  readonly styled: Promise<void>;
  private readonly shadow: ShadowRoot;
  /** Holds the focus while no control can. A host that did would hide its tree from the Tab key. */
  private readonly frame = Object.assign(document.createElement('div'), { tabIndex: -1 });
  /** Which of the controls had the focus last. */
  private focused = 0;
  private moved = false;

  constructor(host: HTMLElement, stylesheet?: URL) {
    this.shadow = host.attachShadow({ mode: 'open' });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(defaults);
    this.shadow.adoptedStyleSheets = [sheet];
    this.shadow.append(this.frame);
    this.styled = stylesheet ? this.link(stylesheet) : Promise.resolve();
    this.ignoreRepeats();
  }

  /** Gives `draw` an empty root, and the focus to the control that takes the old one's place. */
  redraw(draw: (root: HTMLElement) => void): void {
    const active = this.shadow.activeElement;
    const index = this.controls().findIndex((control) => control === active);
    if (index >= 0) this.focused = index;
    const root = document.createElement('div');
    this.frame.replaceChildren(root);
    try {
      draw(root);
    } catch (error) {
      root.remove();
      throw error;
    } finally {
      const isTaken = this.frame.firstElementChild?.contains(this.shadow.activeElement);
      if (active && !isTaken) this.refocus();
    }
  }

  /** Notes that the present click has made a move. */
  noteMove(): void {
    this.moved = true;
  }

  private controls(): HTMLElement[] {
    return [...this.frame.querySelectorAll<HTMLElement>(CONTROLS)];
  }

  private refocus(): void {
    const controls = this.controls();
    const nearest = [...controls.slice(this.focused), ...controls.reverse()];
    const usable = nearest.find((control) => !control.matches(':disabled'));
    (usable ?? this.frame).focus({ preventScroll: true });
  }

  private link({ href }: URL): Promise<void> {
    const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
    this.shadow.prepend(link);
    return new Promise((resolve, reject) => {
      link.onload = () => resolve();
      link.onerror = () => reject(new Error(`${href} did not load.`));
    });
  }

  /** The turn can come back so soon that a double click, or a key held down, would move twice. */
  private ignoreRepeats(): void {
    const sift = (event: Event, repeated: boolean) => {
      if (!repeated) this.moved = false;
      if (!this.moved) return;
      event.preventDefault();
      event.stopPropagation();
    };
    this.frame.addEventListener('click', (event) => sift(event, event.detail > 1), true);
    this.frame.addEventListener('keydown', (event) => sift(event, event.repeat), true);
  }
}
