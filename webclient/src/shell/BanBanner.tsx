import { Refusal } from '../api/http';
import { Problem } from '../ui/states';
import { server } from './session';

export function BanBanner() {
  const until = server.value?.banned_until;
  if (!until) return null;
  const detail = { reason: 'banned_for_now', until: String(until) };
  return <Problem error={new Refusal('banned', undefined, detail)} />;
}
