// What differs between browsers: how a program waits, how deep it can call, and the words for a crash.
import { expect } from 'chai';
import { openPage } from '../lesson-page.js';

const COUNTER = `#include <windows.h>
int n;
int main() {
  for (; n < 3; n++) Sleep(10);
  printf("done");
  return 1 / (n - 3);
}`;

const QUEUE = `int q[4], front, rear;
int depth(int n) { return n ? 1 + depth(n - 1) : 0; }
int main() {
  printf("%d ", depth(10000));
  for (int x; scanf("%d", &x) == 1; rear = (rear + 1) % 4)
    q[rear] = x;
  return q[front];
}`;

describe('a console program', function () {
  this.timeout(240_000);

  it('runs, steps and crashes on its line', async () => {
    const { page } = await openPage('<console-program></console-program>');
    const program = Object.assign(page.querySelector('console-program'), { files: { 'main.c': COUNTER } });
    const { ok, message } = await program.run();
    expect(ok, message).to.equal(true);

    await program.step(10);
    await program.updateComplete;
    expect(program.toText().trim()).to.equal('done');
    expect(program.shadowRoot.querySelector('.standing').textContent).to.match(/line 6.*divided by zero/s);
    program.step(-2);
    expect(program.read('n')).to.equal(1);
  });

  it('reads lines, with JSPI or without, and is stepped back through them', async () => {
    const { page, window } = await openPage('<console-program></console-program>');
    const program = Object.assign(page.querySelector('console-program'), { files: { 'main.c': QUEUE } });
    const { message } = await program.run();
    expect(program.toText().trim(), message).to.equal('10000');
    for (const line of ['7\n', '8\n']) {
      const field = Object.assign(program.shadowRoot.querySelector('textarea'), { value: line });
      field.dispatchEvent(new window.InputEvent('input'));
      await program.step(1);
    }
    expect(program.structures()).to.deep.equal([{ kind: 'ring', name: 'q', items: ['7', '8'] }]);
    await program.stepLine(-2);
    expect(program.structures()[0].items).to.deep.equal(['7']);
  });
});
