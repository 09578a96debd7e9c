import { Await, useAnswer } from '../ui/Await';

export function NetsPage() {
  const answer = useAnswer(() => import('../workbench'), []);
  return <Await answer={answer}>{({ default: Workbench }) => <Workbench />}</Await>;
}
