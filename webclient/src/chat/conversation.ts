/** What has been said in a room, or in a game since this page came to it. */

import { signal } from '@preact/signals';
import { Refusal } from '../api/http';
import type { News } from '../api/newsSocket';
import type { Remark, ServerMessage } from '../api/socket';

export const LONGEST_REMARK = 200;
const MOST_LINES = 100;
/** A refusal does not say which message it answers, but these are the ones that chat can get. */
const CHAT_REFUSALS = ['invalid', 'too_large', 'too_frequent', 'forbidden', 'unavailable'];

export interface Line extends Omit<Remark, 'type'> {
  /** Counts from 1, and goes on counting when old lines are dropped. */
  number: number;
}

export class Conversation {
  readonly lines = signal<Line[]>([]);
  /** The number of the last line that has been in sight. */
  readonly read = signal(0);
  readonly draft = signal('');
  readonly problem = signal<Refusal | null>(null);
  private unechoed: string[] = [];
  private heard = 0;

  constructor(
    readonly playerId: string,
    private readonly transmit: (text: string) => boolean,
  ) {}

  send(): void {
    const text = this.draft.value.trim();
    if (!text) return;
    this.unechoed.push(text);
    this.draft.value = '';
    this.problem.value = null;
    if (!this.transmit(text)) this.lose(new Refusal('unreachable'));
  }

  receive(message: ServerMessage<unknown, unknown> | News): void {
    if (message.type === 'chat') {
      const line = { ...message, number: ++this.heard };
      this.lines.value = [...this.lines.value, line].slice(-MOST_LINES);
      if (message.player_id === this.playerId) this.unechoed.shift();
    } else if (message.type === 'lines') {
      const isFirst = !this.heard;
      const numbers = new Map(this.lines.value.map((line) => [line.line_id, line.number]));
      const numberOf = (id: string) => numbers.get(id) ?? ++this.heard;
      this.lines.value = message.lines.map((line) => ({ ...line, number: numberOf(line.line_id) }));
      if (isFirst) this.read.value = this.heard;
    } else if (message.type === 'refused' && CHAT_REFUSALS.includes(message.code)) {
      this.lose(new Refusal(message.code, message.message, message.detail));
    }
  }

  /** Gives back the words that may not have got through. */
  lose(why: Refusal): void {
    if (!this.unechoed.length) return;
    this.draft.value = [...this.unechoed, this.draft.value].join(' ').trim();
    this.unechoed = [];
    this.problem.value = why;
  }
}
