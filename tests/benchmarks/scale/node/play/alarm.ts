/** Wake-up calls on one shared timer. A timer of Node's for every batch keeps the collector busy. */

const SLOTS = 256;
const UNSET = -1;
const slots = Array.from({ length: SLOTS }, (): Alarm[] => []);
let reached = Date.now();

export class Alarm {
  at = UNSET;

  constructor(readonly ring: () => void) {}

  set(at: number): void {
    this.at = Math.max(at, reached + 1);
    slots[this.at % SLOTS].push(this);
  }

  cancel(): void {
    this.at = UNSET;
  }
}

setInterval(() => {
  for (const now = Date.now(); reached < now;) {
    const slot = ++reached % SLOTS;
    const alarms = slots[slot];
    slots[slot] = [];
    for (const alarm of alarms) {
      if (alarm.at === reached) {
        alarm.cancel();
        alarm.ring();
      } else if (alarm.at % SLOTS === slot) slots[slot].push(alarm);
    }
  }
}, 1);
