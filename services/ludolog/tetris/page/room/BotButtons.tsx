import { useState } from 'preact/hooks';
import { Choice } from '@webclient/ui/choices';
import { STRENGTHS, type Command } from '../match/wire';
import { text } from '../text/text';

const HANDFUL = 10;

export function BotButtons({ free, send }: { free: number; send: (command: Command) => void }) {
  const [asked, setAsked] = useState(1);
  const counts = [1, ...(free > HANDFUL ? [HANDFUL] : []), Infinity];
  const count = counts.includes(asked) ? asked : 1;
  return (
    <div class="bot-buttons" role="group" aria-label={text().addBots}>
      {free > 1 && (
        <Choice
          label={text().addBots}
          options={counts}
          describe={(option) => (option === Infinity ? text().fillRoom : String(option))}
          value={count}
          onChange={setAsked}
        />
      )}
      {STRENGTHS.map((strength) => (
        <button
          key={strength}
          class="button"
          onClick={() => send({ type: 'add_bot', strength, count: Math.min(count, free) })}
        >
          + {text().botNames[strength]}
        </button>
      ))}
    </div>
  );
}
