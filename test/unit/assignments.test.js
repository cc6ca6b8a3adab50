import { expect, test } from 'vitest';
import { Assignments } from '../../src/coding/structures/assignments.js';

const effectOn = (name, code, line = 1) => new Assignments([code]).effectOf(line, name, ['front']);

test.each([
  ['front = rear = 0;', true],
  ['q->rear = q->front;', true],
  ['self.front, self.rear = 0, -1', true],
  ['rear = N - 1;\nfront = 0;', true],
  ['if (rear == N) rear = 0;\nif (front == N) front = 0;', false],
  ['rear = (front + count) % N;', false],
  ['front, rear = put(front, rear)', false],
])('whether %j sets a queue up afresh: %s', (code, restarts) => {
  expect(effectOn('rear', code).restarts).toBe(restarts);
});

test('the lines after a long table of data are read', () => {
  const code = `table = [${'1, '.repeat(300_000)}]\nrear = front`;
  expect(effectOn('rear', code, 2).restarts).toBe(true);
});
