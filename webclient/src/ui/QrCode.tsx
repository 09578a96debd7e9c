import { t } from '../i18n/shell';
import { Await, useAnswer } from './Await';

const QUIET_ZONE = 4;

/** Dark on light in both themes, since not every camera reads the reverse. */
export function QrCode({ text }: { text: string }) {
  const answer = useAnswer(
    async () => (await import('uqr')).encode(text, { ecc: 'M', border: QUIET_ZONE }),
    [text],
  );
  return (
    <Await answer={answer}>
      {({ size, data }) => (
        <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t().qrCode}>
          <path
            d={data
              .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')))
              .join('')}
          />
        </svg>
      )}
    </Await>
  );
}
