import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { GivenNames } from '../../shell/names';
import { givenNames, heldFile } from './heldFile';

/** Within it, the held file's players go by the names that came with it, or else by their server's. */
export function FileNames({ children }: { children: ComponentChildren }) {
  const [names, foreign] = [givenNames.value?.names, !heldFile.value?.report?.isFromHere];
  const given = useMemo(() => ({ names: names ?? {}, foreign }), [names, foreign]);
  return <GivenNames.Provider value={given}>{children}</GivenNames.Provider>;
}
