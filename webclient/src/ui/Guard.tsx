import type { ComponentChildren } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { t } from '../i18n/shell';
import { Empty } from './states';

/** Shows a log that may be forged, and so may be too odd to draw. A new `attempt` tries again. */
export function Guard({ attempt, children }: { attempt: unknown; children: ComponentChildren }) {
  const [error, retry] = useErrorBoundary() as [unknown, () => void];
  useEffect(() => {
    if (error) retry();
  }, [attempt]);
  return error ? <Empty>{t().cannotShow}</Empty> : <>{children}</>;
}
