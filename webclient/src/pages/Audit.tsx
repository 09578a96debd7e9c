import { Await, useAnswer } from '../ui/Await';

export function AuditPage() {
  const code = useAnswer(() => import('../audit/pages/Audit'), []);
  return <Await answer={code}>{({ Audit }) => <Audit />}</Await>;
}
