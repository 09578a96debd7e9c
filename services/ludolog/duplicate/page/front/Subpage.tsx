import type { ComponentChildren } from 'preact';
import { Icon } from '@webclient/ui/Icon';
import { page } from '../addresses';
import { text } from '../text/text';

interface SubpageProps {
  title: string;
  narrow?: boolean;
  children: ComponentChildren;
}

export function Subpage({ title, narrow, children }: SubpageProps) {
  return (
    <div class={narrow ? 'page narrow' : 'page'}>
      <div class="cluster">
        <a class="icon-button" href={page.hall} aria-label={text().title} title={text().title}>
          <Icon name="back" />
        </a>
        <h1>{title}</h1>
      </div>
      {children}
    </div>
  );
}
