/** Room for the live net beside the game, and the button that makes it. */

import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Await, useAnswer } from '@webclient/ui/Await';
import { IconButton } from '@webclient/ui/Icon';
import { text } from '../text/text';
import type { Tokens } from '../wire/net';

/** On a smaller screen the net would crowd the game out, so it waits to be asked for. */
const roomy = matchMedia('(min-width: 64rem) and (min-height: 34rem)');

/** Whether the net is shown, and the button that says otherwise until the setting changes. */
export function useNetSwitch(wanted: boolean) {
  const [asked, setAsked] = useState<{ against: boolean; shown: boolean } | null>(null);
  const shown = asked?.against === wanted ? asked.shown : wanted && roomy.matches;
  const flip = () => setAsked({ against: wanted, shown: !shown });
  return {
    shown,
    button: <IconButton icon="net" label={text().liveNet} pressed={shown} onClick={flip} />,
  };
}

function Aside({ tokens }: { tokens: ReadonlySignal<Tokens | null> }) {
  const answer = useAnswer(() => import('./NetPanel'), []);
  return (
    <aside class="td-net" aria-label={text().liveNet}>
      <Await answer={answer}>{({ NetPanel }) => <NetPanel tokens={tokens} />}</Await>
    </aside>
  );
}

interface BesideNetProps {
  shown: boolean;
  tokens: ReadonlySignal<Tokens | null>;
  children: ComponentChildren;
}

export function BesideNet({ shown, tokens, children }: BesideNetProps) {
  return (
    <div class="td-split">
      <div class="td-main">{children}</div>
      {shown && <Aside tokens={tokens} />}
    </div>
  );
}
