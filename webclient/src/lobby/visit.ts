/** A page's stay in a lasting room: what the news says of it, and which of its matches is shown. */
import { batch, signal } from '@preact/signals';
import { Refusal, SHOWN_PLAYER } from '../api/http';
import { keepInvitation } from '../api/invitations';
import type { News } from '../api/newsSocket';
import { commandRoom, seatedIn, type LastingRoom, type RoomCommand } from '../api/rooms';
import { sitDown } from '../api/signed';
import { Conversation } from '../chat/conversation';
import { sayInRoom, type RoomListener } from '../people/news';

/** The history's entry remembers it, so that a reload or Back finds the same results. */
const shownBefore = () => (history.state as { match?: string } | null)?.match ?? null;

export class Visit implements RoomListener {
  readonly room = signal<LastingRoom | null>(null);
  /** Why the page is not let in. */
  readonly refusal = signal<Refusal | null>(null);
  /** A match that has ended stays until the visitor goes on, or the next one starts. */
  readonly shown = signal<string | null>(null);
  readonly eager = signal(false);
  readonly conversation: Conversation;
  /** The match whose results the visitor has gone on from. */
  private left: string | null = null;
  private sending: Promise<unknown> = Promise.resolve();

  constructor(
    readonly roomId: string,
    private readonly playerId: string,
  ) {
    this.conversation = new Conversation(playerId, sayInRoom);
  }

  /** One at a time, so that leaving cannot overtake a request for a seat. */
  send(command: RoomCommand): Promise<LastingRoom> {
    const headers = { [SHOWN_PLAYER]: this.playerId };
    const turn = this.sending.then(() => commandRoom(this.roomId, command, headers));
    this.sending = turn.catch(() => null);
    return turn;
  }

  receive(news: News): void {
    if ('room_id' in news && news.room_id !== this.roomId) return;
    if (news.type === 'turned_away')
      this.refusal.value = new Refusal(news.code, news.message, news.detail ?? {});
    else if (news.type !== 'room') this.conversation.receive(news);
    else if (news.room.room_id === this.roomId) batch(() => this.see(news.room));
  }

  disconnect(): void {
    this.conversation.lose(new Refusal('unreachable'));
  }

  goOn(from: string | null): void {
    const room = this.room.peek();
    this.left = from;
    if (room) this.see(room);
  }

  private see(room: LastingRoom): void {
    const { match, last } = room;
    if (match) keepInvitation(match.game_id, room.invitation);
    // Someone else may start the next match while this page still shows the last.
    if (match?.status === 'waiting' && seatedIn(room).includes(this.playerId))
      void sitDown(match.game_id, this.playerId);
    const before = this.room.peek() ? this.shown.peek() : shownBefore();
    const lingers = before === last && before !== this.left && match?.status !== 'playing';
    this.shown.value = (lingers ? before : null) ?? match?.game_id ?? null;
    // Nobody is made ready by a wish that has waited in line.
    if (match?.status === 'playing' && match.game_id !== this.left) this.eager.value = false;
    this.room.value = room;
    this.refusal.value = null;
    this.remember();
  }

  remember(): void {
    const match = this.shown.peek();
    if (match !== shownBefore() && location.hash.includes(this.roomId))
      history.replaceState({ ...(history.state as object | null), match }, '');
  }
}
