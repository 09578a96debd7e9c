import { expect, test } from 'vitest';
import { Conversation } from '../src/chat/conversation';

const remark = (player_id: string, text: string) =>
  ({ type: 'chat', player_id, text, time: 0 }) as const;
const TOO_FREQUENT = { type: 'refused', code: 'too_frequent', message: '' } as const;

function say(conversation: Conversation, text: string): void {
  conversation.draft.value = text;
  conversation.send();
}

test('words that are refused go back into the draft', () => {
  const conversation = new Conversation('me', () => true);
  say(conversation, 'one');
  conversation.receive(remark('me', 'one'));
  conversation.receive(TOO_FREQUENT);
  expect(conversation.problem.value).toBeNull();
  say(conversation, 'two');
  conversation.receive(remark('other', 'hello'));
  conversation.receive(TOO_FREQUENT);
  expect([conversation.draft.value, conversation.problem.value?.code]).toEqual([
    'two',
    'too_frequent',
  ]);
});

test('words stay in the draft while there is no connection', () => {
  const conversation = new Conversation('me', () => false);
  say(conversation, ' anyone? ');
  expect([conversation.draft.value, conversation.problem.value?.code]).toEqual([
    'anyone?',
    'unreachable',
  ]);
});

test('only the last hundred lines are kept', () => {
  const conversation = new Conversation('me', () => true);
  for (let line = 1; line <= 250; line++) conversation.receive(remark('other', String(line)));
  expect(conversation.lines.value).toHaveLength(100);
  expect(conversation.lines.value[0]).toMatchObject({ number: 151, text: '151' });
});
